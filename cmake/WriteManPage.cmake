# cmake -DPROGRAM=... -DOUTPUT=... -P WriteManPage.cmake
# The page is made from the program's own help, so the two cannot drift apart.
set(page [[
.TH FEWEST 1
.SH NAME
fewest \- provably fewest swaps and folds for grid puzzles
]])
foreach(command IN ITEMS "" swaps folds leaflet "generate swaps" "generate folds" judge verify batch)
  separate_arguments(words UNIX_COMMAND "${command}")
  execute_process(COMMAND ${PROGRAM} ${words} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REPLACE "'" "\\(aq" help "${help}")
  string(TOUPPER "fewest ${command}" title)
  if(NOT command)
    set(title DESCRIPTION)
  endif()
  string(APPEND page ".SH ${title}\n.nf\n${help}.fi\n")
endforeach()
file(WRITE ${OUTPUT} "${page}.SH SEE ALSO\nThe manual in share/doc/fewest/docs under the same prefix.\n")
