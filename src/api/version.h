#ifndef API_VERSION_H
#define API_VERSION_H

#define GRIDSOLVE_VERSION "1.0.0"

#endif
