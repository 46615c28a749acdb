#include "gui/Program.h"

#include <QtGlobal>

int main(int argc, char** argv)
{
    return deck::gui::runProgram(argc, argv);
}
