#include "routes/answers.h"

enum { PROPORTION_DIGITS = 17 };

void record_share(record *r, const mpq_t share, mpz_srcptr digits) {
    record_fraction(r, "fraction", share);
    record_integer(r, "numerator", mpq_numref(share));
    record_integer(r, "denominator", mpq_denref(share));
    if (digits)
        record_rounded(r, "proportion", share, mpz_get_ui(digits));
    else
        record_significant(r, "proportion", share, PROPORTION_DIGITS);
}

void record_route(record *r, const gs_route *route) {
    record_bool(r, "reachable", route->reachable);
    if (!route->reachable)
        return;
    bool optimal = mpz_cmp(route->moves, route->lower_bound) == 0;
    (optimal ? record_integer : record_at_most)(r, "moves", route->moves);
    record_bool(r, "optimal", optimal);
    record_integer(r, "lower_bound", route->lower_bound);
    record_list(r, "route");
    for (size_t i = 0; i < route->step_count; i++) {
        const gs_step *step = &route->steps[i];
        json_writer object;
        record_object(r, &object);
        record_integer(r, "dx", step->dx);
        record_integer(r, "dy", step->dy);
        record_integer(r, "times", step->times);
        record_object_end(r);
    }
    record_list_end(r);
}
