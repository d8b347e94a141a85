/* GMP's allocator. A small answer makes dozens of one-word integers, for which malloc would be a
 * sixth of its cost, so each thread keeps a few freed blocks. If memory runs out, the program ends.
 */
#ifndef SYSTEM_GMP_MEMORY_H
#define SYSTEM_GMP_MEMORY_H

/* Makes GMP use this allocator. Call it before GMP allocates anything. */
void gmp_memory_install(void);

/* gmp_memory_open lets the calling thread keep freed blocks. That thread has to call
 * gmp_memory_close, which frees them, before it ends. */
void gmp_memory_open(void);
void gmp_memory_close(void);

#endif
