# Writes the bytes of INPUT to OUTPUT as a C array called SYMBOL. See wellfall_embed.
include("${CMAKE_CURRENT_LIST_DIR}/font_face.cmake")
if(INPUT MATCHES "\\.ttc$")
    read_named_face("${INPUT}" "${FACE}" hex)
elseif(FACE)
    read_face("${INPUT}" 0 hex)
else()
    file(READ "${INPUT}" hex HEX)
endif()
string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
const unsigned char ${SYMBOL}[] = {\n${bytes}0};
const size_t ${SYMBOL}_SIZE = sizeof ${SYMBOL} - 1;\n")
