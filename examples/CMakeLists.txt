cmake_minimum_required(VERSION 4.4)
project(topics LANGUAGES CXX)

if(SANG_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(sang GIT_REPOSITORY "${SANG_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(sang)
else()
  find_package(sang 0.1 REQUIRED)
endif()

add_executable(topics topics.cpp)
target_link_libraries(topics PRIVATE sang::sang)
