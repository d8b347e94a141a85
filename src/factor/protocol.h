/* The server writes a composite, and gridsolve-factor one prime factor: each a line, in decimal. */
#ifndef FACTOR_PROTOCOL_H
#define FACTOR_PROTOCOL_H

enum { LINE_BYTES = 2048 };

#endif
