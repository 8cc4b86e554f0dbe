#include <sqlite3.h>

// Counting memory takes a process-wide lock at every allocation. Swift cannot call a function with variable arguments.
static inline int swot_sqlite_stop_counting_memory(void) { return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); }
