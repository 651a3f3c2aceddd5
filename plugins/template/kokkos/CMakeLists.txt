cmake_minimum_required(VERSION 3.22)
project(myKernel CXX)

find_package(Breakeven REQUIRED)
breakeven_add_plugin(myKernel myKernel.cpp)
