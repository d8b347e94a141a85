#include "core/integer.h"

/* Returns `z` as GMP takes it. A word is put in `limb`, which `view` then points to. */
static mpz_srcptr view_of(mpz_t view, mp_limb_t *limb, const integer *z) {
    *limb = z->word < 0 ? -(mp_limb_t)z->word : (mp_limb_t)z->word;
    return z->large ? z->large : mpz_roinit_n(view, limb, z->word < 0 ? -1 : 1);
}

void gs_integer_operate(integer *z, void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr),
                        const integer *a, const integer *b) {
    if (!z->has_storage)
        mpz_init(z->storage);
    z->has_storage = true;
    mpz_t views[2];
    mp_limb_t limbs[2];
    operation(z->storage, view_of(views[0], &limbs[0], a), view_of(views[1], &limbs[1], b));
    z->large = z->storage;
}
