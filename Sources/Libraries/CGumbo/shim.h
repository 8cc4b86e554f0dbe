#include <gumbo.h>
#include <setjmp.h>
#include <stdlib.h>

/// The memory of one parse. gumbo cannot be told that there is no more, so running out leaves it by a jump.
typedef struct {
    jmp_buf out;
    char *next;
    size_t left;
} swot_arena;

static inline void *swot_arena_take(void *data, size_t size) {
    swot_arena *arena = (swot_arena *)data;
    size = (size + 15) & ~(size_t)15;
    if (size > arena->left) longjmp(arena->out, 1);
    void *taken = arena->next;
    arena->next += size;
    arena->left -= size;
    return taken;
}

static inline void swot_arena_keep(void *data, void *memory) {}

/// Parses into `memory`, which the caller frees in place of the output. Gives NULL if that is too small.
static inline GumboOutput *swot_gumbo_parse(const char *html, size_t length, void *memory, size_t size) {
    swot_arena arena = {.next = (char *)memory, .left = size};
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = swot_arena_take;
    options.deallocator = swot_arena_keep;
    options.userdata = &arena;
    options.max_errors = 0;
    if (setjmp(arena.out)) return NULL;
    return gumbo_parse_with_options(&options, html, length);
}
