#include "cli/Program.h"

int main(int argc, char** argv)
{
    return deck::cli::runProgram(argc, argv);
}
