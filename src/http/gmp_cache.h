/* A small answer makes dozens of one-word integers, and malloc was a sixth of its cost. So each
 * thread keeps a few freed blocks for GMP to use again. */
#ifndef HTTP_GMP_CACHE_H
#define HTTP_GMP_CACHE_H

/* Before GMP allocates anything. */
void gmp_cache_install(void);

/* A thread that opens its cache has to close it before it ends. */
void gmp_cache_open(void);
void gmp_cache_close(void);

#endif
