#include "text/unicode.h"

#include <stdio.h>

static bool is_surrogate(uint32_t code_point) {
    return code_point >= 0xD800 && code_point <= 0xDFFF;
}

size_t utf8_length(span text) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.data;
    if (bytes[0] < 0x80)
        return 1;
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || length > text.length)
        return 0;
    uint32_t code_point = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code_point = code_point << 6 | (bytes[i] & 0x3FU);
    }
    bool valid = code_point >= SMALLEST[length] && code_point <= 0x10FFFF;
    return valid && !is_surrogate(code_point) ? length : 0;
}

uint32_t utf8_take(span *text) {
    size_t length = utf8_length(*text);
    const unsigned char *bytes = (const unsigned char *)text->data;
    uint32_t code_point = length > 1 ? bytes[0] & (0x7FU >> length) : length ? bytes[0] : 0xFFFD;
    for (size_t i = 1; i < length; i++)
        code_point = code_point << 6 | (bytes[i] & 0x3FU);
    *text = span_after(*text, length ? length : 1);
    return code_point;
}

bool utf8_is_valid(span text) {
    while (text.length > 0) {
        size_t length = (unsigned char)text.data[0] < 0x80 ? 1 : utf8_length(text);
        if (length == 0)
            return false;
        text = span_after(text, length);
    }
    return true;
}

void utf8_append(buffer *out, uint32_t code_point) {
    static const unsigned char LEAD[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = length - 1; i > 0; i--, code_point >>= 6)
        bytes[i] = 0x80 | (code_point & 0x3F);
    bytes[0] = (unsigned char)(LEAD[length] | code_point);
    buffer_append(out, bytes, length);
}

uint32_t utf16_pair(uint32_t high, uint32_t low) {
    bool paired = (high & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00;
    return paired ? 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)) : 0;
}

static uint32_t unit_at(span text, size_t place, bool big_endian) {
    const unsigned char *bytes = (const unsigned char *)text.data + place;
    return place + 1 < text.length ? (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian] : 0;
}

utf16_order utf16_take_mark(span *text) {
    if (span_skip(text, "\xFE\xFF"))
        return UTF16_BIG;
    return span_skip(text, "\xFF\xFE") ? UTF16_LITTLE : NOT_UTF16;
}

void utf16_convert(buffer *out, span text, utf16_order order) {
    bool big_endian = order == UTF16_BIG;
    for (size_t place = 0; place + 1 < text.length; place += 2) {
        uint32_t unit = unit_at(text, place, big_endian);
        uint32_t pair = utf16_pair(unit, unit_at(text, place + 2, big_endian));
        utf8_append(out, pair ? pair : unit);
        place += pair ? 2 : 0;
    }
    if (text.length % 2)
        buffer_add(out, "\xFF");
}

/* It differs from Unicode only from 0x80 to 0x9F. iconv would need files that an image lacks. */
void windows_1252_convert(buffer *out, span text) {
    static const uint16_t DIFFERENT[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        utf8_append(out, byte >= 0x80 && byte < 0xA0 ? DIFFERENT[byte - 0x80] : byte);
    }
}

void utf8_excerpt(char *out, span text, size_t limit) {
    for (; text.length > 0 && limit > 0; limit--) {
        size_t length = utf8_length(text);
        unsigned char first = (unsigned char)text.data[0];
        if (length == 0 || first < ' ' || first == 0x7F) {
            out += snprintf(out, sizeof "\\xff", "\\x%02x", first);
            length = 1;
        } else {
            out = mempcpy(out, text.data, length);
        }
        text = span_after(text, length);
    }
    snprintf(out, sizeof "...", "%s", text.length > 0 ? "..." : "");
}
