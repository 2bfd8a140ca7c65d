#include "app/command_line/parser.hpp"

int main(int argc, char** argv) { return umwelt::run_program(argc, argv, {}); }
