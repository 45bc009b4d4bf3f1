name: Release
on:
  push:
    tags: ['v*.*.*']
permissions:
  contents: read

jobs:
  packages:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - name: The tag must match VERSION, by which the Action finds its release
        run: test "$GITHUB_REF_NAME" = "v$(cat VERSION)"
      - run: scripts/test && scripts/release
      - uses: actions/upload-artifact@v5
        with:
          name: packages-${{ runner.arch }}
          path: build/release/

  images:
    needs: packages
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
      - name: Push this architecture's images
        env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker build --push --tag "$image:$GITHUB_REF_NAME-$RUNNER_ARCH" .
          docker build --push --tag "$image:$GITHUB_REF_NAME-minimal-$RUNNER_ARCH" --target minimal .

  publish:
    needs: images
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          path: release
          merge-multiple: true
      - name: Join the architectures' images
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          for kind in '' -minimal; do
            tag=$image:$GITHUB_REF_NAME$kind
            docker buildx imagetools create --tag "$tag" --tag "$image:latest$kind" "$tag-X64" "$tag-ARM64"
          done
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
