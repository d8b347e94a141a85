#include "http/sender.h"

#include <netdb.h>

void sender_address(buffer *out, struct MHD_Connection *handle) {
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char host[NI_MAXHOST] = "";
    if (getpeername(socket, (struct sockaddr *)&address, &length) == 0)
        getnameinfo((struct sockaddr *)&address, length, host, sizeof host, NULL, 0,
                    NI_NUMERICHOST);
    buffer_add(out, host);
}

typedef struct {
    const char *name;
    buffer *out;
    size_t start; /* of the list in `out` */
} header_search;

static enum MHD_Result join_lines(void *data, enum MHD_ValueKind kind, const char *name,
                                  const char *value) {
    (void)kind;
    const header_search *search = data;
    if (value && strcasecmp(name, search->name) == 0)
        buffer_printf(search->out, "%s%s", search->out->length > search->start ? ", " : "", value);
    return MHD_YES;
}

void sender_header(buffer *out, struct MHD_Connection *handle, const char *name) {
    MHD_get_connection_values(handle, MHD_HEADER_KIND, join_lines,
                              &(header_search){name, out, out->length});
}

void sender_identity(buffer *out, struct MHD_Connection *handle) {
    sender_address(out, handle);
    buffer_add(out, " for ");
    sender_header(out, handle, "X-Forwarded-For");
}
