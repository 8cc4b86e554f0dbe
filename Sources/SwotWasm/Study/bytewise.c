// Stands in for Swift's normalisation tables, which would add 20 KB to the first load. Every character is said to be
// normal already, so this module tells "é" from "e" with a combining accent. Search drops accents either way, and
// the server, whose version of a card is the one that lasts, takes them as equal.
unsigned short _swift_stdlib_getNormData(unsigned scalar) { return 0; }
unsigned _swift_stdlib_getComposition(unsigned first, unsigned second) { return -1; }
unsigned _swift_stdlib_getDecompositionEntry(unsigned scalar) { return 0; }
const unsigned char *const _swift_stdlib_nfd_decompositions = 0;
