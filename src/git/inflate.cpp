// In a static build the linker sends libgit2's calls of zlib's `inflate` here. A packed object is asked for in one
// call, with room for all of it, and libdeflate does that twice as fast. Anything else is left to zlib.
#ifdef LURIA_FULLY_STATIC

#include <libdeflate.h>
#include <zlib.h>

#include <memory>

namespace {

// libgit2 starts on a loose object by asking for this many bytes, to see its header.
constexpr unsigned loose_header_room = 64;

// Leaves `stream` as it was, unless its input holds a whole valid stream that fits.
bool inflate_whole(z_stream& stream) {
    thread_local const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    size_t taken = 0;
    size_t given = 0;
    if (!decompressor ||
        libdeflate_zlib_decompress_ex(decompressor.get(), stream.next_in, stream.avail_in, stream.next_out,
                                      stream.avail_out, &taken, &given) != LIBDEFLATE_SUCCESS) {
        return false;
    }
    stream.next_in += taken;
    stream.avail_in -= static_cast<unsigned>(taken);
    stream.total_in = taken;
    stream.next_out += given;
    stream.avail_out -= static_cast<unsigned>(given);
    stream.total_out = given;
    return true;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __real_inflate(z_stream* stream, int flush);

extern "C" int __wrap_inflate(z_stream* stream, int flush) {
    if (flush != Z_FINISH) return __real_inflate(stream, flush);
    if (stream->total_in == 0 && stream->avail_out != loose_header_room && inflate_whole(*stream)) return Z_STREAM_END;
    const bool starved = stream->avail_in == 0;
    const unsigned room = stream->avail_out;
    const int result = __real_inflate(stream, flush);
    // libgit2 would ask for the rest of a truncated loose object for ever.
    return result == Z_BUF_ERROR && starved && room > 0 && stream->avail_out == room ? Z_DATA_ERROR : result;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

#endif
