/* What --help prints about the routes. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "question/question.h"

void help_list_routes(void);
void help_describe_route(const operation *op);

#endif
