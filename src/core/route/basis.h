/* A basis of the grid whose lines cross a given figure as seldom as they can. */
#ifndef CORE_ROUTE_BASIS_H
#define CORE_ROUTE_BASIS_H

#include "core/gaussian.h"

/* The lines run `along`, and `across` leads from one to the next: along x across = 1. */
typedef struct {
    gaussian along, across;
    mpz_t gram[3]; /* of the figure: for along with itself, with across, and across with itself */
} basis;

/* The lines start out level. */
void gs_basis_init(basis *b);
void gs_basis_clear(basis *b);

/* A figure is given by its corners, as seen from a point of it, in any unit that is far smaller
 * than the figure's detail. Start, add each corner, and reduce. */
void gs_basis_start_figure(basis *b);
void gs_basis_add_corner(basis *b, const gaussian *corner);
void gs_basis_reduce(basis *b);

#endif
