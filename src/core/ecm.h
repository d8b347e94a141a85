/* Lenstra's elliptic curve method on one machine word. */
#ifndef CORE_ECM_H
#define CORE_ECM_H

#include <stdint.h>

/* A proper factor of the odd composite `n`, or 0 if a fixed run of curves finds none. */
uint64_t gs_ecm_split(uint64_t n);

#endif
