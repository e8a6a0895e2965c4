# Takes one face out of a font's file, for embed.cmake: Inter.ttc is 13 MB, and we need two
# faces of it. The layouts are OpenType's collection header, table directory and `name` table.

# The big-endian number of `size` bytes at the expression `at`.
function(read_number file at size out)
    math(EXPR at "${at}")
    file(READ "${file}" hex OFFSET ${at} LIMIT ${size} HEX)
    math(EXPR number "0x${hex}")
    set(${out} ${number} PARENT_SCOPE)
endfunction()

# Lists where the `count` records of `size` bytes begin, from the expression `first`.
function(list_records first count size out)
    math(EXPR first "${first}")
    math(EXPR last "${first} + (${count} - 1) * ${size}")
    foreach(at RANGE ${first} ${last} ${size})
        list(APPEND places ${at})
    endforeach()
    set(${out} ${places} PARENT_SCOPE)
endfunction()

function(list_tables file face out)
    read_number("${file}" ${face}+4 2 count)
    list_records(${face}+12 ${count} 16 tables)
    set(${out} ${tables} PARENT_SCOPE)
endfunction()

# The face's PostScript name, as hex of UTF-16.
function(read_face_name file face out)
    list_tables("${file}" ${face} tables)
    foreach(table IN LISTS tables)
        file(READ "${file}" tag OFFSET ${table} LIMIT 4 HEX)
        if(tag STREQUAL 6e616d65) # "name"
            read_number("${file}" ${table}+8 4 names)
        endif()
    endforeach()
    read_number("${file}" ${names}+2 2 count)
    read_number("${file}" ${names}+4 2 strings)
    list_records(${names}+6 ${count} 12 records)
    foreach(record IN LISTS records)
        file(READ "${file}" key OFFSET ${record} LIMIT 8 HEX)
        if(key MATCHES "^0003........0006$") # the Windows platform, and name 6
            read_number("${file}" ${record}+8 2 length)
            read_number("${file}" ${record}+10 2 offset)
            math(EXPR at "${names} + ${strings} + ${offset}")
            file(READ "${file}" name OFFSET ${at} LIMIT ${length} HEX)
        endif()
    endforeach()
    set(${out} "${name}" PARENT_SCOPE)
endfunction()

# The face as a font file of its own, in hex: its directory with new offsets, and then its tables.
# The table of substitutions is left empty, since stb_truetype never reads it.
function(read_face file face out)
    list_tables("${file}" ${face} tables)
    list(LENGTH tables count)
    math(EXPR next "12 + 16 * ${count}")
    file(READ "${file}" directory OFFSET ${face} LIMIT 12 HEX)
    foreach(table IN LISTS tables)
        file(READ "${file}" record OFFSET ${table} LIMIT 16 HEX)
        math(EXPR offset "0x100000000 + ${next}" OUTPUT_FORMAT HEXADECIMAL) # keeps leading zeros
        string(SUBSTRING ${offset} 3 8 offset)
        string(SUBSTRING ${record} 0 16 tag_and_checksum)
        string(SUBSTRING ${record} 24 8 length)
        if(record MATCHES "^47535542") # "GSUB"
            string(APPEND directory 4753554200000000 ${offset} 00000000)
            continue()
        endif()
        string(APPEND directory ${tag_and_checksum} ${offset} ${length})

        read_number("${file}" ${table}+8 4 at)
        math(EXPR padded "(0x${length} + 3) / 4 * 4")
        file(READ "${file}" bytes OFFSET ${at} LIMIT ${padded} HEX)
        string(APPEND contents "${bytes}")
        math(EXPR next "${next} + ${padded}")
    endforeach()
    set(${out} "${directory}${contents}" PARENT_SCOPE)
endfunction()

# The face with that PostScript name, such as Inter-Bold.
function(read_named_face file name out)
    string(HEX "${name}" wanted)
    string(REGEX REPLACE "(..)" "00\\1" wanted ${wanted})
    read_number("${file}" 8 4 count)
    list_records(12 ${count} 4 entries)
    foreach(entry IN LISTS entries)
        read_number("${file}" ${entry} 4 face)
        read_face_name("${file}" ${face} found)
        if(found STREQUAL wanted)
            read_face("${file}" ${face} hex)
            set(${out} "${hex}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "${file} has no face called ${name}")
endfunction()
