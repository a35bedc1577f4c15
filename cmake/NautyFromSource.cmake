# The target fewest_traces: the parts of nauty that are used, which go into the library itself.
enable_language(C)

# The arguments after `source` are the folders of nauty's configured headers.
function(fewest_nauty_from_source source)
  set(files traces nauty nautil nausparse naugraph schreier naurng gtools)
  list(TRANSFORM files REPLACE ".+" "${source}/\\0.c")
  add_library(fewest_traces OBJECT ${files})
  set_target_properties(fewest_traces PROPERTIES UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON
                        C_VISIBILITY_PRESET hidden)
  target_compile_options(fewest_traces PRIVATE -w ${fewest_safe_loops})
  target_include_directories(fewest_traces SYSTEM PUBLIC ${ARGN})
  # See "Stopping Traces" in docs/methods/any-target.md.
  target_compile_definitions(fewest_traces INTERFACE FEWEST_TRACES_POLLS)
  set_source_files_properties(${source}/traces.c PROPERTIES
                              COMPILE_OPTIONS "-Dnauty_kill_request=(*fewest_traces_poll())")
endfunction()
