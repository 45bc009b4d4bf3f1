/* Added to the static binary's linker script, so that a hook does not pay for starting Poco and OpenSSL. */
SECTIONS {
  /* Poco's static constructors, which src/remote/network.cpp runs when it needs them. */
  .poco_constructors : ALIGN(8) {
    luria_poco_constructors = .;
    KEEP(*libPoco*.a:*(.init_array))
    luria_poco_constructors_end = .;
  }
  /* OpenSSL asks the CPU for its features here, which is slow in a virtual machine, and again on first use. */
  /DISCARD/ : { *libcrypto.a:*(.init) }
}
INSERT BEFORE .init_array;
