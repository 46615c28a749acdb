<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>deck::Tr</name>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln probe(s)</source>
        <translation>
            <numerusform>%Ln probe</numerusform>
            <numerusform>%Ln probes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n bad node(s): %1</source>
        <translation>
            <numerusform>Found %n bad node: %1</numerusform>
            <numerusform>Found %n bad nodes: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in error will not start until cleared.</source>
        <translation>
            <numerusform>%Ln job in error will not start until cleared.</numerusform>
            <numerusform>%Ln jobs in error will not start until cleared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting job(s)</source>
        <translation>
            <numerusform>%Ln waiting job</numerusform>
            <numerusform>%Ln waiting jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot(s)</source>
        <translation>
            <numerusform>%Ln slot</numerusform>
            <numerusform>%Ln slots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>deck::gui::RunPage</name>
    <message numerus="yes">
        <source>About %n step(s) left</source>
        <translation>
            <numerusform>About %n step left</numerusform>
            <numerusform>About %n steps left</numerusform>
        </translation>
    </message>
</context>
</TS>
