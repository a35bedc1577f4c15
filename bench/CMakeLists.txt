find_package(benchmark REQUIRED)

function(fewest_baseline name)
  add_executable(${name} ${name}.cpp)
  fewest_configure(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

fewest_baseline(plain_prism)
fewest_baseline(contest fewest::fewest benchmark::benchmark)
fewest_baseline(nauty_peer PkgConfig::fewest_nauty)
