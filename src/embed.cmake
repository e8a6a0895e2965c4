# Writes the bytes of INPUT to OUTPUT as a C array called SYMBOL. See wellfall_embed.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
const unsigned char ${SYMBOL}[] = {\n${bytes}0};
const size_t ${SYMBOL}_SIZE = sizeof ${SYMBOL} - 1;\n")
