#include "bundle.h"

// scripts/build-web writes the list. Without it the program still builds, and serves the API alone.
#if __has_include("../../.build/web/files.h")
#include "../../.build/web/files.h"
#else
static const swot_bundled_file files[] = {{0}};
#endif

const swot_bundled_file *swot_bundled_file_at(size_t index) {
    return index < sizeof files / sizeof *files && files[index].path ? &files[index] : NULL;
}
