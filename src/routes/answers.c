#include "routes/answers.h"

enum { PROPORTION_DIGITS = 17 };

void record_share(record *r, const mpq_t share, mpz_srcptr digits) {
    record_fraction(r, FRACTION_FIELD, share);
    record_integer(r, NUMERATOR_FIELD, mpq_numref(share));
    record_integer(r, DENOMINATOR_FIELD, mpq_denref(share));
    if (digits)
        record_rounded(r, PROPORTION_FIELD, share, mpz_get_ui(digits));
    else
        record_significant(r, PROPORTION_FIELD, share, PROPORTION_DIGITS);
}

void record_route(record *r, const gs_route *route) {
    record_bool(r, REACHABLE_FIELD, route->reachable);
    if (!route->reachable)
        return;
    bool optimal = mpz_cmp(route->moves, route->lower_bound) == 0;
    if (optimal)
        record_integer(r, MOVES_FIELD, route->moves);
    else
        record_at_most(r, MOVES_FIELD, route->moves);
    record_bool(r, OPTIMAL_FIELD, optimal);
    record_integer(r, LOWER_BOUND_FIELD, route->lower_bound);
    json_writer *list = record_list(r, ROUTE_FIELD);
    for (size_t i = 0; list && i < route->step_count; i++) {
        const gs_step *step = &route->steps[i];
        cJSON *object = json_object(list, list->root, NULL);
        json_integer(list, object, "dx", step->dx);
        json_integer(list, object, "dy", step->dy);
        json_integer(list, object, "times", step->times);
    }
}
