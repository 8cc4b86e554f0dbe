#include <stddef.h>

/// One file of the web app or its content. A packed form that would not help has length 0.
typedef struct {
    const char *path;
    const char *hash;
    const unsigned char *plain, *plain_end;
    const unsigned char *brotli, *brotli_end;
    const unsigned char *gzip, *gzip_end;
} swot_bundled_file;

/// The file at this index, or NULL past the last one.
const swot_bundled_file *swot_bundled_file_at(size_t index);
