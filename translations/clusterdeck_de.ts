<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<!-- Model-translated. No native speaker has reviewed it. -->
<context>
    <name>AccountDialog</name>
    <message>
        <source>Add an Account or a User</source>
        <translation>Konto oder Benutzer hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Account:</source>
        <translation>&amp;Konto:</translation>
    </message>
    <message>
        <source>&amp;User to add to it:</source>
        <translation>Hinzuzufügender &amp;Benutzer:</translation>
    </message>
    <message>
        <source>Empty to add the account itself</source>
        <translation>Leer lassen, um das Konto selbst hinzuzufügen</translation>
    </message>
    <message>
        <source>Account a&amp;bove it:</source>
        <translation>Über&amp;geordnetes Konto:</translation>
    </message>
    <message>
        <source>root</source>
        <translation>root</translation>
    </message>
</context>
<context>
    <name>AlertDialog</name>
    <message>
        <source>New Alert</source>
        <translation>Neuer Alarm</translation>
    </message>
    <message>
        <source>Send &amp;by:</source>
        <translation>Senden &amp;per:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;An:</translation>
    </message>
    <message>
        <source>Send &amp;warnings too, and not only faults</source>
        <translation>Auch &amp;Warnungen senden, nicht nur Störungen</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Type a command, a cluster, a node or a job</source>
        <translation>Befehl, Cluster, Knoten oder Job eingeben</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Passende Befehle</translation>
    </message>
</context>
<context>
    <name>ConnectionPage</name>
    <message>
        <source>Where is the cluster?</source>
        <translation>Wo ist der Cluster?</translation>
    </message>
    <message>
        <source>Nothing is installed on the head node.</source>
        <translation>Auf dem Head-Node wird nichts installiert.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>What ClusterDeck will call it</source>
        <translation>Wie er in ClusterDeck heißen soll</translation>
    </message>
    <message>
        <source>Connect over &amp;SSH (clear this on the head node itself)</source>
        <translation>Über &amp;SSH verbinden (auf dem Head-Node selbst abwählen)</translation>
    </message>
    <message>
        <source>&amp;Head node:</source>
        <translation>H&amp;ead-Node:</translation>
    </message>
    <message>
        <source>Host name, or an alias from your SSH configuration</source>
        <translation>Hostname oder Alias aus Ihrer SSH-Konfiguration</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Benutzer:</translation>
    </message>
    <message>
        <source>&amp;Key file:</source>
        <translation>Schlüssel&amp;datei:</translation>
    </message>
    <message>
        <source>Your agent, your default keys, or a password</source>
        <translation>Ihr Agent, Ihre Standardschlüssel oder ein Passwort</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>&amp;Jump hosts:</source>
        <translation>&amp;Jump-Hosts:</translation>
    </message>
    <message>
        <source>F&amp;ail over to:</source>
        <translation>&amp;Failover auf:</translation>
    </message>
    <message>
        <source>Kn&amp;own hosts:</source>
        <translation>Bekannte H&amp;osts:</translation>
    </message>
    <message>
        <source>~/.ssh/known_hosts</source>
        <translation>~/.ssh/known_hosts</translation>
    </message>
    <message>
        <source>SSH con&amp;figuration:</source>
        <translation>SSH-&amp;Konfiguration:</translation>
    </message>
    <message>
        <source>~/.ssh/config</source>
        <translation>~/.ssh/config</translation>
    </message>
    <message>
        <source>Use the s&amp;ystem&apos;s ssh, for Kerberos, hardware keys or host certificates</source>
        <translation>ssh des S&amp;ystems nutzen, für Kerberos, Hardwareschlüssel oder Hostzertifikate</translation>
    </message>
    <message>
        <source>K&amp;eep passwords in the system&apos;s keychain</source>
        <translation>Passwörter i&amp;m Schlüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>S&amp;cheduler:</source>
        <translation>S&amp;cheduler:</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Automatisch erkennen</translation>
    </message>
    <message>
        <source>Set-up &amp;line:</source>
        <translation>Se&amp;tup-Zeile:</translation>
    </message>
    <message>
        <source>Runs before each command, such as: module load slurm</source>
        <translation>Läuft vor jedem Befehl, etwa: module load slurm</translation>
    </message>
    <message>
        <source>Make changes through su&amp;do</source>
        <translation>Änderungen über s&amp;udo ausführen</translation>
    </message>
    <message>
        <source>&amp;Read-only: refuse every change</source>
        <translation>Sch&amp;reibgeschützt: jede Änderung ablehnen</translation>
    </message>
    <message>
        <source>Optional: user@gateway, separated by commas</source>
        <translation>Optional: user@gateway, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Other head nodes, separated by commas</source>
        <translation>Weitere Head-Nodes, durch Kommas getrennt</translation>
    </message>
</context>
<context>
    <name>ConnectionTestPage</name>
    <message>
        <source>Connection test</source>
        <translation>Verbindungstest</translation>
    </message>
    <message>
        <source>ClusterDeck logs in, detects the scheduler and reads the nodes. It changes nothing.</source>
        <translation>ClusterDeck meldet sich an, erkennt den Scheduler und liest die Knoten. Es ändert nichts.</translation>
    </message>
    <message>
        <source>Result of the test</source>
        <translation>Ergebnis des Tests</translation>
    </message>
</context>
<context>
    <name>DeferralPage</name>
    <message>
        <source>Why the job was deferred</source>
        <translation>Warum der Job zurückgestellt wurde</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>The reservations and their overlap</source>
        <translation>Die Reservierungen und ihre Überlappung</translation>
    </message>
    <message>
        <source>The next page looks for the cause on the nodes.</source>
        <translation>Die nächste Seite sucht die Ursache auf den Knoten.</translation>
    </message>
</context>
<context>
    <name>FactorsPage</name>
    <message>
        <source>&amp;Job:</source>
        <translation>&amp;Job:</translation>
    </message>
    <message>
        <source>&amp;against:</source>
        <translation>&amp;gegen:</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Priority by factor</source>
        <translation>Priorität nach Faktor</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Why is one job ahead of another?</source>
        <translation>Warum liegt ein Job vor einem anderen?</translation>
    </message>
    <message>
        <source>Choose one waiting job, or two to compare.</source>
        <translation>Wählen Sie einen wartenden Job, oder zwei zum Vergleich.</translation>
    </message>
</context>
<context>
    <name>FaultsPage</name>
    <message>
        <source>Which errors should be cleared?</source>
        <translation>Welche Fehler sollen zurückgesetzt werden?</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Cause now</source>
        <translation>Ursache jetzt</translation>
    </message>
    <message>
        <source>Scheduler&apos;s message</source>
        <translation>Meldung des Schedulers</translation>
    </message>
    <message>
        <source>Faults by cause</source>
        <translation>Störungen nach Ursache</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Owners&apos; holds, broken dependencies and jobs that failed by themselves are cleared only if you pick them.</source>
        <translation>Vom Eigentümer zurückgehaltene Jobs, unerfüllbare Abhängigkeiten und von selbst fehlgeschlagene Jobs werden nur zurückgesetzt, wenn Sie sie auswählen.</translation>
    </message>
    <message>
        <source>&amp;Check Again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>A job will fail again if the cause of its error is still there.</source>
        <translation>Ein Job schlägt erneut fehl, wenn die Ursache weiter besteht.</translation>
    </message>
</context>
<context>
    <name>GroupPage</name>
    <message>
        <source>Which group?</source>
        <translation>Welche Gruppe?</translation>
    </message>
    <message>
        <source>Each instance is shown with the node that it is matched to.</source>
        <translation>Jede Instanz wird mit dem Knoten angezeigt, dem sie zugeordnet ist.</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>&amp;Gruppe:</translation>
    </message>
    <message>
        <source>Read &amp;Again</source>
        <translation>&amp;Neu lesen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>&amp;Retire Selected…</source>
        <translation>Auswahl &amp;stilllegen…</translation>
    </message>
    <message>
        <source>Jobs to replay</source>
        <translation>Durchzuspielende Jobs</translation>
    </message>
    <message>
        <source>The &amp;last</source>
        <translation>Die &amp;letzten</translation>
    </message>
    <message>
        <source> days</source>
        <translation> Tage</translation>
    </message>
    <message>
        <source>of the &amp;queues</source>
        <translation>der &amp;Queues</translation>
    </message>
    <message>
        <source>on nodes &amp;with</source>
        <translation>auf Knoten &amp;mit</translation>
    </message>
    <message>
        <source> cores</source>
        <translation> Kernen</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Names, separated by commas</source>
        <translation>Namen, durch Kommas getrennt</translation>
    </message>
</context>
<context>
    <name>HealthDialog</name>
    <message>
        <source>&amp;Nodes:</source>
        <translation>&amp;Knoten:</translation>
    </message>
    <message>
        <source>All nodes, or a list such as n[01-16]</source>
        <translation>Alle Knoten oder eine Liste wie n[01-16]</translation>
    </message>
    <message>
        <source>%v / %m</source>
        <translation>%v / %m</translation>
    </message>
    <message>
        <source>Chec&amp;k Now</source>
        <translation>Jetzt &amp;prüfen</translation>
    </message>
    <message>
        <source>Cance&amp;l</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Only what has &amp;findings</source>
        <translation>&amp;Nur Einträge mit Befunden</translation>
    </message>
    <message>
        <source>Nodes by checks</source>
        <translation>Knoten und Prüfungen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Show &amp;All Findings</source>
        <translation>&amp;Alle Befunde anzeigen</translation>
    </message>
    <message>
        <source>Take &amp;Offline…</source>
        <translation>&amp;Offline nehmen…</translation>
    </message>
    <message>
        <source>Repeat Offenders</source>
        <translation>Oft auffällige Knoten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>HeatMapPane</name>
    <message>
        <source>First metric</source>
        <translation>Erste Metrik</translation>
    </message>
    <message>
        <source>Second metric</source>
        <translation>Zweite Metrik</translation>
    </message>
    <message>
        <source>Third metric</source>
        <translation>Dritte Metrik</translation>
    </message>
    <message>
        <source>Group by:</source>
        <translation>Gruppierung:</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Features</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>My groups</source>
        <translation>Meine Gruppen</translation>
    </message>
    <message>
        <source>Zoom:</source>
        <translation>Zoom:</translation>
    </message>
    <message>
        <source>Drag fully left to fit all nodes</source>
        <translation>Ganz nach links ziehen, damit alle Knoten hineinpassen</translation>
    </message>
</context>
<context>
    <name>JobEditDialog</name>
    <message>
        <source>Edit Jobs</source>
        <translation>Jobs bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Time limit:</source>
        <translation>&amp;Zeitlimit:</translation>
    </message>
    <message>
        <source>Such as 12h or 2-00:00:00; +2h adds two hours</source>
        <translation>Etwa 12h oder 2-00:00:00; +2h verlängert um zwei Stunden</translation>
    </message>
    <message>
        <source>&amp;Memory:</source>
        <translation>&amp;Speicher:</translation>
    </message>
    <message>
        <source>Such as 16G</source>
        <translation>Etwa 16G</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Queue:</translation>
    </message>
    <message>
        <source>Q&amp;OS:</source>
        <translation>Q&amp;OS:</translation>
    </message>
    <message>
        <source>&amp;Account:</source>
        <translation>&amp;Konto:</translation>
    </message>
    <message>
        <source>A field that is left empty stays as it is.</source>
        <translation>Bleibt ein Feld leer, ändert sich sein Wert nicht.</translation>
    </message>
</context>
<context>
    <name>LogSourcePage</name>
    <message>
        <source>What should be read?</source>
        <translation>Was soll gelesen werden?</translation>
    </message>
    <message>
        <source>Reading changes nothing.</source>
        <translation>Das Lesen ändert nichts.</translation>
    </message>
    <message>
        <source>The &amp;live cluster, with the log on its head node</source>
        <translation>Der laufende &amp;Cluster, mit dem Log auf seinem Head-Node</translation>
    </message>
    <message>
        <source>A lo&amp;g alone:</source>
        <translation>Nur ein &amp;Log:</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>On the &amp;head node:</source>
        <translation>Auf dem Head-&amp;Node:</translation>
    </message>
    <message>
        <source>F&amp;etch</source>
        <translation>A&amp;brufen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Time &amp;zone of the log:</source>
        <translation>Zei&amp;tzone des Logs:</translation>
    </message>
</context>
<context>
    <name>MailDialog</name>
    <message>
        <source>Mail Settings</source>
        <translation>Mail-Einstellungen</translation>
    </message>
    <message>
        <source>SMTP &amp;server:</source>
        <translation>SMTP-&amp;Server:</translation>
    </message>
    <message>
        <source>S&amp;ecurity:</source>
        <translation>S&amp;icherheit:</translation>
    </message>
    <message>
        <source>STARTTLS</source>
        <translation>STARTTLS</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>None, and no login</source>
        <translation>Keine, und ohne Anmeldung</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>hpc@example.org</source>
        <translation>hpc@example.org</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Benutzer:</translation>
    </message>
    <message>
        <source>Empty for no login</source>
        <translation>Leer: ohne Anmeldung</translation>
    </message>
    <message>
        <source>Pass&amp;word:</source>
        <translation>Pass&amp;wort:</translation>
    </message>
    <message>
        <source>Goes into the system&apos;s keychain</source>
        <translation>Kommt in den Schlüsselbund des Systems</translation>
    </message>
    <message>
        <source>Or a password f&amp;ile:</source>
        <translation>Oder Passwort&amp;datei:</translation>
    </message>
    <message>
        <source>For runs while you are logged out</source>
        <translation>Für Läufe, während Sie abgemeldet sind</translation>
    </message>
    <message>
        <source>Trusted &amp;certificates:</source>
        <translation>Anerkannte &amp;Zertifikate:</translation>
    </message>
    <message>
        <source>Empty for the system&apos;s certificates</source>
        <translation>Leer: die Zertifikate des Systems</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>ClusterDeck</source>
        <translation>ClusterDeck</translation>
    </message>
    <message>
        <source>Welcome to ClusterDeck</source>
        <translation>Willkommen bei ClusterDeck</translation>
    </message>
    <message>
        <source>Try the &amp;practice cluster</source>
        <translation>Übungscluster aus&amp;probieren</translation>
    </message>
    <message>
        <source>A simulated cluster with a fault to find. Nothing real can be harmed.</source>
        <translation>Ein simulierter Cluster mit einem Defekt zum Aufspüren. Nichts Echtes kann Schaden nehmen.</translation>
    </message>
    <message>
        <source>&amp;Add your cluster</source>
        <translation>&amp;Eigenen Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Connect to a head node. The scheduler is detected for you.</source>
        <translation>Mit einem Head-Node verbinden. Der Scheduler wird automatisch erkannt.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The cluster that is shown</source>
        <translation>Der angezeigte Cluster</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>&amp;Cluster</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Actions</source>
        <translation>A&amp;ktionen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Add Cluster…</source>
        <translation>Cluster &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;move Cluster…</source>
        <translation>Cluster &amp;entfernen…</translation>
    </message>
    <message>
        <source>Reset &amp;Practice Cluster</source>
        <translation>Übungscluster &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Connect Again</source>
        <translation>&amp;Neu verbinden</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Be&amp;fehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About ClusterDeck</source>
        <translation>Über &amp;ClusterDeck</translation>
    </message>
    <message>
        <source>&amp;Edit Cluster…</source>
        <translation>Cluster &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Save Snapshot…</source>
        <translation>Snapshot &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Open Snapshot…</source>
        <translation>Snapshot ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>ClusterDeck reaches a head node over SSH and installs nothing there. It shows every change before making it, and how to undo the change where that is possible.</source>
        <translation>ClusterDeck erreicht einen Head-Node über SSH und installiert dort nichts. Es zeigt jede Änderung vor der Ausführung an und, wo möglich, wie sie sich rückgängig machen lässt.</translation>
    </message>
</context>
<context>
    <name>MethodPage</name>
    <message>
        <source>How far may the search go?</source>
        <translation>Wie weit darf die Suche gehen?</translation>
    </message>
    <message>
        <source>Whatever happens, the nodes are put back as they were, unless you choose to keep the culprits offline.</source>
        <translation>Was auch geschieht: Die Knoten werden in ihren vorherigen Zustand versetzt, es sei denn, Sie lassen die Verursacher offline.</translation>
    </message>
    <message>
        <source>Take suspects &amp;offline, some at a time</source>
        <translation>Verdächtige gruppenweise &amp;offline nehmen</translation>
    </message>
    <message>
        <source>Finds a node that does harm merely by being online. Running jobs are never killed.</source>
        <translation>Findet einen Knoten, der schon dadurch schadet, dass er online ist. Laufende Jobs werden nie abgebrochen.</translation>
    </message>
    <message>
        <source>At &amp;most offline at once:</source>
        <translation>&amp;Max. zugleich offline:</translation>
    </message>
    <message>
        <source>&amp;Wait for nodes to empty, up to:</source>
        <translation>Auf &amp;leere Knoten warten, bis:</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Wartezeit</translation>
    </message>
    <message>
        <source>&amp;Gentle: take nothing offline, and run the probe on subsets</source>
        <translation>S&amp;chonend: nichts offline nehmen, Probe auf Teilmengen ausführen</translation>
    </message>
    <message>
        <source>&amp;Repeat each probe:</source>
        <translation>Jede &amp;Probe wiederholen:</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>&amp;Keep the culprits offline at the end</source>
        <translation>&amp;Verursacher am Ende offline lassen</translation>
    </message>
    <message>
        <source>Until sure</source>
        <translation>Bis es sicher ist</translation>
    </message>
    <message>
        <source>“Until sure” also works for a symptom that comes and goes. With a number, a step counts as healthy after that many probes without the symptom.</source>
        <translation>„Bis es sicher ist“ kommt auch mit einem Symptom zurecht, das nur manchmal auftritt. Bei einer Zahl gilt ein Schritt nach so vielen Proben ohne Symptom als gesund.</translation>
    </message>
</context>
<context>
    <name>OutcomePage</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>This result was read back from the cluster. The operations log shows the commands, and lets you undo them.</source>
        <translation>Dieses Ergebnis wurde aus dem Cluster ausgelesen. Das Vorgangsprotokoll zeigt die Befehle, und dort können Sie sie rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>PairsRunPage</name>
    <message>
        <source>Pairwise tests</source>
        <translation>Paartests</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Take &amp;Offline…</source>
        <translation>&amp;Offline nehmen…</translation>
    </message>
    <message>
        <source>No node goes offline. A node is blamed only after it has done badly with two good nodes.</source>
        <translation>Kein Knoten geht offline. Ein Knoten gilt erst als defekt, wenn er mit zwei guten Knoten schlecht abgeschnitten hat.</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Review the Plan</source>
        <translation>Plan prüfen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
</context>
<context>
    <name>ProbePage</name>
    <message>
        <source>How does the symptom show?</source>
        <translation>Wie zeigt sich das Symptom?</translation>
    </message>
    <message>
        <source>The probe runs once for each step of the search.</source>
        <translation>Die Probe läuft einmal je Schritt der Suche.</translation>
    </message>
    <message>
        <source>A &amp;sweep gets too few cores</source>
        <translation>Ein &amp;Sweep erhält zu wenige Kerne</translation>
    </message>
    <message>
        <source>A job &amp;fails</source>
        <translation>Ein Job schlägt &amp;fehl</translation>
    </message>
    <message>
        <source>A job is s&amp;low</source>
        <translation>Ein Job ist &amp;langsam</translation>
    </message>
    <message>
        <source>A command on the &amp;head node can tell</source>
        <translation>Ein Befehl auf dem Head-&amp;Node erkennt es</translation>
    </message>
    <message>
        <source>&amp;I will look myself at each step</source>
        <translation>&amp;Ich sehe bei jedem Schritt selbst nach</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation>&amp;Befehl:</translation>
    </message>
    <message>
        <source>&amp;Run it:</source>
        <translation>A&amp;usführen:</translation>
    </message>
    <message>
        <source>On every suspect</source>
        <translation>Auf jedem Verdächtigen</translation>
    </message>
    <message>
        <source>Once, in a job that holds all the suspects</source>
        <translation>Einmal, in einem Job, der alle Verdächtigen belegt</translation>
    </message>
    <message>
        <source>Wherever the scheduler puts it</source>
        <translation>Wo der Scheduler ihn platziert</translation>
    </message>
    <message>
        <source>Sl&amp;ow after:</source>
        <translation>Langsa&amp;m ab:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Cor&amp;es to get:</source>
        <translation>Erwartete &amp;Kerne:</translation>
    </message>
    <message>
        <source>&amp;Within:</source>
        <translation>Inne&amp;rhalb von:</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Queue:</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>Automatisch wählen</translation>
    </message>
    <message>
        <source>&amp;Give up after:</source>
        <translation>Auf&amp;geben nach:</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Accept a queue whose jobs may &amp;preempt running ones</source>
        <translation>Queue zulassen, deren Jobs laufende Jobs &amp;verdrängen können</translation>
    </message>
    <message>
        <source>Jobs on several nodes fail or are slow, and I have a &amp;two-node test</source>
        <translation>Jobs auf mehreren Knoten scheitern oder sind langsam, und ich habe einen &amp;Test für zwei Knoten</translation>
    </message>
    <message>
        <source>Fig&amp;ure after:</source>
        <translation>Messwert n&amp;ach:</translation>
    </message>
    <message>
        <source>A lower figure is better, as for a latenc&amp;y</source>
        <translation>Ein nie&amp;drigerer Messwert ist besser, wie bei einer Latenz</translation>
    </message>
    <message>
        <source>Give each job its whole no&amp;des, with their GPUs</source>
        <translation>Jedem Job ganze Kn&amp;oten geben, samt GPUs</translation>
    </message>
    <message>
        <source>E&amp;xpected:</source>
        <translation>&amp;Erwartet:</translation>
    </message>
    <message>
        <source>Text in the output, such as “Avg bus bandwidth”. If empty, run time is used.</source>
        <translation>Text in der Ausgabe, etwa „Avg bus bandwidth“. Leer: Die Laufzeit zählt.</translation>
    </message>
    <message>
        <source>A good pair&apos;s figure, or its run time in seconds. If empty, the median is used.</source>
        <translation>Messwert eines guten Paars oder seine Laufzeit in Sekunden. Leer: der Median.</translation>
    </message>
</context>
<context>
    <name>RebootPage</name>
    <message>
        <source>Which nodes, and how many at a time?</source>
        <translation>Welche Knoten, und wie viele gleichzeitig?</translation>
    </message>
    <message>
        <source>Each node is drained first, so no job is ended.</source>
        <translation>Jeder Knoten wird zuerst geleert, daher wird kein Job beendet.</translation>
    </message>
    <message>
        <source>N&amp;odes:</source>
        <translation>&amp;Knoten:</translation>
    </message>
    <message>
        <source>Such as n[01-04],gpu2</source>
        <translation>Etwa n[01-04],gpu2</translation>
    </message>
    <message>
        <source>Nodes at a &amp;time:</source>
        <translation>Knoten &amp;gleichzeitig:</translation>
    </message>
    <message>
        <source>Stop after so many &amp;failures:</source>
        <translation>Stoppen nach so vielen &amp;Fehlschlägen:</translation>
    </message>
    <message>
        <source>Command to run f&amp;irst:</source>
        <translation>Zuerst auszuführender &amp;Befehl:</translation>
    </message>
    <message>
        <source>Optional; it runs on each node once the node is empty</source>
        <translation>Optional; läuft auf jedem Knoten, sobald dieser leer ist</translation>
    </message>
    <message>
        <source>Time for that co&amp;mmand:</source>
        <translation>Zeit für &amp;diesen Befehl:</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>&amp;Reboot each node</source>
        <translation>Jeden Knoten &amp;neu starten</translation>
    </message>
    <message>
        <source>Reboot comman&amp;d:</source>
        <translation>Neu&amp;startbefehl:</translation>
    </message>
    <message>
        <source>Time to come bac&amp;k:</source>
        <translation>Zeit für die &amp;Rückkehr:</translation>
    </message>
    <message>
        <source>Return a node to service only after a h&amp;ealth check</source>
        <translation>Knoten erst nach einer Zustands&amp;prüfung wieder in Betrieb nehmen</translation>
    </message>
    <message>
        <source>Empty for the scheduler&apos;s reboot, or a command such as: sudo -n shutdown -r now</source>
        <translation>Leer für den Neustart des Schedulers, oder ein Befehl wie: sudo -n shutdown -r now</translation>
    </message>
</context>
<context>
    <name>ReportPage</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Other period</source>
        <translation>Anderer Zeitraum</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Letzte 12 Monate</translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>&amp;Gruppierung</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review the plan</source>
        <translation>Plan prüfen</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>Noch wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
</context>
<context>
    <name>RollingPage</name>
    <message>
        <source>Rolling through the nodes</source>
        <translation>Die Knoten werden nacheinander bearbeitet</translation>
    </message>
    <message>
        <source>Progress of each node</source>
        <translation>Fortschritt jedes Knotens</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>If you stop, or close the console, you can resume from the Operations Log.</source>
        <translation>Wenn Sie stoppen oder die Konsole schließen, können Sie den Vorgang im Vorgangsprotokoll fortsetzen.</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>St&amp;oppen</translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>Run a Command</source>
        <translation>Befehl ausführen</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>Be&amp;fehl:</translation>
    </message>
    <message>
        <source>&amp;Timeout on each node:</source>
        <translation>&amp;Timeout je Knoten:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>&amp;Nodes at a time:</source>
        <translation>&amp;Knoten gleichzeitig:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The list shows the commands that were run on this cluster before. If the command fails in one batch of nodes, no further batch is started.</source>
        <translation>Die Liste enthält die Befehle, die auf diesem Cluster schon ausgeführt wurden. Nach einem Durchgang, in dem der Befehl fehlschlägt, wird kein weiterer begonnen.</translation>
    </message>
</context>
<context>
    <name>RunPage</name>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Cancel at any time: the nodes are put back first.</source>
        <translation>Sie können jederzeit abbrechen: Die Knoten werden zuvor wiederhergestellt.</translation>
    </message>
    <message>
        <source>The suspects</source>
        <translation>Die Verdächtigen</translation>
    </message>
    <message>
        <source>Probes so far</source>
        <translation>Bisherige Proben</translation>
    </message>
</context>
<context>
    <name>SaveSnapshotDialog</name>
    <message>
        <source>A snapshot is one file with all that a diagnosis reads: nodes, queues, jobs, the scheduler&apos;s settings and parts of its logs. Somebody else can open it and diagnose the cluster without a login. Saving it only reads from the cluster.</source>
        <translation>Ein Snapshot ist eine Datei mit allem, was eine Diagnose liest: Knoten, Warteschlangen, Jobs, die Einstellungen des Schedulers und Teile seiner Protokolle. Andere können ihn öffnen und den Cluster ohne Anmeldung untersuchen. Beim Speichern wird vom Cluster nur gelesen.</translation>
    </message>
    <message>
        <source>It does not contain SSH keys, passwords, job environments or the output of jobs.</source>
        <translation>Er enthält keine SSH-Schlüssel, Passwörter, Job-Umgebungen oder Ausgaben von Jobs.</translation>
    </message>
    <message>
        <source>&amp;Keep the real names of users, accounts and jobs, and paths</source>
        <translation>Die echten Namen von Benutzern, Konten und Jobs sowie Pfade &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ScalingFindingsPage</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>was &amp;launched:</source>
        <translation>ges&amp;tartet um:</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>A&amp;nzeigen</translation>
    </message>
    <message>
        <source>&amp;Retire the Idle Nodes Now…</source>
        <translation>Freie Knoten jetzt &amp;stilllegen…</translation>
    </message>
    <message>
        <source>Size a &amp;Group…</source>
        <translation>&amp;Gruppe dimensionieren…</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>Why the cluster is not scaling</source>
        <translation>Warum der Cluster nicht skaliert</translation>
    </message>
    <message>
        <source>The most serious finding comes first.</source>
        <translation>Der schwerwiegendste Befund steht oben.</translation>
    </message>
    <message>
        <source>When each idle node will be retired</source>
        <translation>Wann jeder freie Knoten stillgelegt wird</translation>
    </message>
    <message>
        <source>To see its retirement time, say when &amp;node</source>
        <translation>Zeitpunkt der Stilllegung für &amp;Knoten</translation>
    </message>
</context>
<context>
    <name>ScalingSettingsDialog</name>
    <message>
        <source>Autoscaling Settings</source>
        <translation>Autoscaling-Einstellungen</translation>
    </message>
    <message>
        <source>AWS Auto Scaling</source>
        <translation>AWS Auto Scaling</translation>
    </message>
    <message>
        <source>ClusterDeck runs aws on the head node, so the credentials stay there.</source>
        <translation>ClusterDeck führt aws auf dem Head-Node aus, die Anmeldedaten bleiben also dort.</translation>
    </message>
    <message>
        <source>&amp;Region:</source>
        <translation>&amp;Region:</translation>
    </message>
    <message>
        <source>&amp;Profile:</source>
        <translation>&amp;Profil:</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>&amp;Endpoint:</source>
        <translation>&amp;Endpunkt:</translation>
    </message>
    <message>
        <source>&amp;Groups:</source>
        <translation>&amp;Gruppen:</translation>
    </message>
    <message>
        <source>Autoscaler&apos;s &amp;log:</source>
        <translation>Autoscaler-&amp;Log:</translation>
    </message>
    <message>
        <source>Price of a &amp;node-hour:</source>
        <translation>Preis je &amp;Knotenstunde:</translation>
    </message>
    <message>
        <source>&amp;Billing:</source>
        <translation>A&amp;brechnung:</translation>
    </message>
    <message>
        <source>By the second</source>
        <translation>Sekundengenau</translation>
    </message>
    <message>
        <source>By the hour</source>
        <translation>Stündlich</translation>
    </message>
    <message>
        <source>Such as eu-west-1. Without a region, aws is never run.</source>
        <translation>Etwa eu-west-1. Ohne Region wird aws nie ausgeführt.</translation>
    </message>
    <message>
        <source>The region&apos;s default endpoint</source>
        <translation>Der Standard-Endpunkt der Region</translation>
    </message>
    <message>
        <source>All groups in the region</source>
        <translation>Alle Gruppen in der Region</translation>
    </message>
    <message>
        <source>Without a price, costs are in node-hours</source>
        <translation>Ohne Preis: Kosten in Knotenstunden</translation>
    </message>
    <message>
        <source>C&amp;urrency:</source>
        <translation>Währ&amp;ung:</translation>
    </message>
</context>
<context>
    <name>ScheduleDialog</name>
    <message>
        <source>Schedule a Report</source>
        <translation>Bericht einplanen</translation>
    </message>
    <message>
        <source>&amp;Report:</source>
        <translation>&amp;Bericht:</translation>
    </message>
    <message>
        <source>&amp;Group by:</source>
        <translation>&amp;Gruppierung:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV)</source>
        <translation>Tabelle (CSV)</translation>
    </message>
    <message>
        <source>&amp;How often:</source>
        <translation>&amp;Wie oft:</translation>
    </message>
    <message>
        <source>&amp;On:</source>
        <translation>&amp;Am:</translation>
    </message>
    <message>
        <source>&amp;at</source>
        <translation>&amp;um</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>&amp;Zeitzone:</translation>
    </message>
    <message>
        <source>To a fo&amp;lder:</source>
        <translation>In den O&amp;rdner:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Or by &amp;mail to:</source>
        <translation>Oder per &amp;Mail an:</translation>
    </message>
    <message>
        <source>ops@example.org, director@example.org</source>
        <translation>ops@example.org, director@example.org</translation>
    </message>
    <message>
        <source>Mail &amp;Settings…</source>
        <translation>Mail-&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Daily, covering the previous day</source>
        <translation>Täglich, über den Vortag</translation>
    </message>
    <message>
        <source>Weekly, covering the previous 7 days</source>
        <translation>Wöchentlich, über die 7 Tage davor</translation>
    </message>
    <message>
        <source>Monthly, covering the previous month</source>
        <translation>Monatlich, über den Vormonat</translation>
    </message>
</context>
<context>
    <name>SiteChecksPane</name>
    <message>
        <source>The site&apos;s checks</source>
        <translation>Prüfungen des Standorts</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>&amp;Run on the Nodes…</source>
        <translation>Auf den Knoten a&amp;usführen…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>New check</source>
        <translation>Neue Prüfung</translation>
    </message>
    <message>
        <source>Nam&amp;e:</source>
        <translation>Na&amp;me:</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>Be&amp;fehl:</translation>
    </message>
    <message>
        <source>Output con&amp;tains:</source>
        <translation>Ausgabe en&amp;thält:</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Exit &amp;status:</source>
        <translation>Exit-&amp;Status:</translation>
    </message>
    <message>
        <source>&amp;Give up after:</source>
        <translation>Auf&amp;geben nach:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>A&amp;dd Check</source>
        <translation>Prüfung &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Your own check consists of a command and the result that a healthy node gives. The command may change things, so it runs only after you approve its plan.</source>
        <translation>Eine eigene Prüfung besteht aus einem Befehl und dem Ergebnis, das ein gesunder Knoten liefert. Der Befehl kann etwas ändern und läuft daher erst, wenn Sie seinen Plan bestätigen.</translation>
    </message>
</context>
<context>
    <name>SizingPage</name>
    <message>
        <source>Take the recommendation, click a point of the chart, or type a size.</source>
        <translation>Übernehmen Sie die Empfehlung, klicken Sie auf einen Punkt im Diagramm oder geben Sie eine Größe ein.</translation>
    </message>
    <message>
        <source>B&amp;oot time:</source>
        <translation>&amp;Bootzeit:</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>&amp;Price of a node-hour:</source>
        <translation>&amp;Preis je Knotenstunde:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>B&amp;illing:</source>
        <translation>Ab&amp;rechnung:</translation>
    </message>
    <message>
        <source>By the second</source>
        <translation>Sekundengenau</translation>
    </message>
    <message>
        <source>By the hour</source>
        <translation>Stündlich</translation>
    </message>
    <message>
        <source>C&amp;heapest at which 95% of jobs wait at most</source>
        <translation>Am &amp;günstigsten, 95 % der Jobs warten max.</translation>
    </message>
    <message>
        <source>Wait target</source>
        <translation>Ziel-Wartezeit</translation>
    </message>
    <message>
        <source>&amp;Fastest within a 30-day budget of</source>
        <translation>Am s&amp;chnellsten, 30-Tage-Budget max.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Cost against wait</source>
        <translation>Kosten und Wartezeit</translation>
    </message>
    <message>
        <source>Demand against capacity</source>
        <translation>Bedarf und Kapazität</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>&amp;Minimum:</source>
        <translation>&amp;Minimum:</translation>
    </message>
    <message>
        <source>&amp;Desired:</source>
        <translation>&amp;Soll:</translation>
    </message>
    <message>
        <source>Ma&amp;ximum:</source>
        <translation>Ma&amp;ximum:</translation>
    </message>
    <message>
        <source>Idle &amp;time:</source>
        <translation>&amp;Leerlaufzeit:</translation>
    </message>
</context>
<context>
    <name>StraysPage</name>
    <message>
        <source>Nodes with load and no job</source>
        <translation>Knoten mit Last, aber ohne Job</translation>
    </message>
    <message>
        <source>Draining can be undone. Ending a process cannot.</source>
        <translation>Das Leeren lässt sich rückgängig machen, das Beenden eines Prozesses nicht.</translation>
    </message>
    <message>
        <source>Node or process</source>
        <translation>Knoten oder Prozess</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>End with SIG&amp;KILL, which a process cannot ignore or clean up after</source>
        <translation>Mit SIG&amp;KILL beenden: Der Prozess kann es weder ignorieren noch danach aufräumen</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Scheduler&apos;s message</source>
        <translation>Meldung des Schedulers</translation>
    </message>
    <message>
        <source>Deferred jobs</source>
        <translation>Zurückgestellte Jobs</translation>
    </message>
</context>
<context>
    <name>SuspectsPage</name>
    <message>
        <source>Which nodes are suspect?</source>
        <translation>Welche Knoten sind verdächtig?</translation>
    </message>
    <message>
        <source>Look over the settings and versions first: a mismatch may already be the answer.</source>
        <translation>Sehen Sie zuerst Einstellungen und Versionen durch: Eine Abweichung kann schon die Antwort sein.</translation>
    </message>
    <message>
        <source>Scheduler settings and versions</source>
        <translation>Scheduler-Einstellungen und Versionen</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Verdächtige</translation>
    </message>
    <message>
        <source>&amp;All nodes in service</source>
        <translation>Alle Knoten in &amp;Betrieb</translation>
    </message>
    <message>
        <source>The nodes of a &amp;queue:</source>
        <translation>Die Knoten einer &amp;Queue:</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>&amp;These nodes:</source>
        <translation>&amp;Diese Knoten:</translation>
    </message>
    <message>
        <source>Host list</source>
        <translation>Hostliste</translation>
    </message>
</context>
<context>
    <name>SymptomsPage</name>
    <message>
        <source>What are you seeing?</source>
        <translation>Was beobachten Sie?</translation>
    </message>
    <message>
        <source>Something is wrong, but I do not know what</source>
        <translation>Etwas stimmt nicht, aber ich weiß nicht, was</translation>
    </message>
    <message>
        <source>Run every rule, and rank the findings. It changes nothing.</source>
        <translation>Alle Regeln ausführen und die Befunde ordnen. Das ändert nichts.</translation>
    </message>
</context>
<context>
    <name>TableSection</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Kinds of details</source>
        <translation>Arten von Details</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Words, a host list such as n[01-16], field:value, field=exact, field&gt;number or a /regular expression/. Put a minus sign before a term to exclude its matches.</source>
        <translation>Wörter, eine Hostliste wie n[01-16], Feld:Wert, Feld=exakt, Feld&gt;Zahl oder ein /regulärer Ausdruck/. Ein Minuszeichen vor einem Begriff schließt dessen Treffer aus.</translation>
    </message>
</context>
<context>
    <name>TimeBar</name>
    <message>
        <source>Time shown</source>
        <translation>Angezeigte Zeit</translation>
    </message>
    <message>
        <source>Drag to see the nodes as they were. An arrow key moves 5 minutes, and a page key a day.</source>
        <translation>Ziehen Sie, um frühere Zustände der Knoten zu sehen. Eine Pfeiltaste verschiebt um 5 Minuten, eine Bildtaste um einen Tag.</translation>
    </message>
    <message>
        <source>What Changed Since…</source>
        <translation>Änderungen seitdem…</translation>
    </message>
    <message>
        <source>Back to Now</source>
        <translation>Zur Gegenwart</translation>
    </message>
</context>
<context>
    <name>TuningPage</name>
    <message>
        <source>Which thresholds should change?</source>
        <translation>Welche Schwellwerte sollen sich ändern?</translation>
    </message>
    <message>
        <source>The effect shows as you type. Empty a field to remove its threshold.</source>
        <translation>Die Wirkung erscheint beim Tippen. Leeren Sie ein Feld, um seinen Schwellwert zu entfernen.</translation>
    </message>
    <message>
        <source>&amp;Queue, group or host:</source>
        <translation>&amp;Queue, Gruppe oder Host:</translation>
    </message>
    <message>
        <source>Add a threshold</source>
        <translation>Schwellwert hinzufügen</translation>
    </message>
    <message>
        <source>Present values against the threshold</source>
        <translation>Aktuelle Werte im Vergleich zum Schwellwert</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>Nach der Änderung</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Auswirkungen</translation>
    </message>
    <message>
        <source>&amp;Enable them too</source>
        <translation>Auch a&amp;ktivieren</translation>
    </message>
    <message>
        <source>&amp;Clear state E too</source>
        <translation>Auch Zustand &amp;E zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Temporary: offer to revert after</source>
        <translation>&amp;Befristet: Rücknahme anbieten nach</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>Hours until the offer to revert</source>
        <translation>Stunden, bis die Rücknahme angeboten wird</translation>
    </message>
    <message>
        <source>Add an Account or a User…</source>
        <translation>Konto oder Benutzer hinzufügen…</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>Betroffen</translation>
    </message>
    <message>
        <source>&amp;Permanent, in slurm.conf</source>
        <translation>&amp;Dauerhaft, in slurm.conf</translation>
    </message>
</context>
<context>
    <name>VerdictPage</name>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>The operations log keeps every command of this run.</source>
        <translation>Das Vorgangsprotokoll bewahrt jeden Befehl dieses Laufs auf.</translation>
    </message>
    <message>
        <source>Take &amp;Offline…</source>
        <translation>&amp;Offline nehmen…</translation>
    </message>
    <message>
        <source>Copy &amp;Report</source>
        <translation>&amp;Bericht kopieren</translation>
    </message>
    <message>
        <source>The suspects</source>
        <translation>Die Verdächtigen</translation>
    </message>
    <message>
        <source>Probes so far</source>
        <translation>Bisherige Proben</translation>
    </message>
</context>
<context>
    <name>WeightsPage</name>
    <message>
        <source>What would change the order?</source>
        <translation>Was würde die Reihenfolge ändern?</translation>
    </message>
    <message>
        <source>Trying weights changes nothing on the cluster.</source>
        <translation>Das Ausprobieren von Gewichten ändert nichts am Cluster.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Count Only C&amp;PUs</source>
        <translation>Nur &amp;CPUs zählen</translation>
    </message>
    <message>
        <source>&amp;Today&apos;s Weights</source>
        <translation>Heutige &amp;Gewichte</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>Reihenfolge der Queue</translation>
    </message>
    <message>
        <source>Configuration lines</source>
        <translation>Konfigurationszeilen</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Give one job a nice value</source>
        <translation>&amp;Einem Job einen Nice-Wert geben</translation>
    </message>
    <message>
        <source>&amp;Job:</source>
        <translation>&amp;Job:</translation>
    </message>
    <message>
        <source>Nice &amp;value:</source>
        <translation>&amp;Nice-Wert:</translation>
    </message>
    <message>
        <source>Write to slurm.conf…</source>
        <translation>In slurm.conf schreiben…</translation>
    </message>
    <message>
        <source>Lines to add to a file by hand</source>
        <translation>Zeilen, die von Hand in eine Datei einzutragen sind</translation>
    </message>
    <message>
        <source>Change a weight to see its configuration line.</source>
        <translation>Ändern Sie ein Gewicht, um seine Konfigurationszeile zu sehen.</translation>
    </message>
    <message>
        <source>The nice value is subtracted from the priority, so a negative value raises the priority.</source>
        <translation>Der Nice-Wert wird von der Priorität abgezogen; ein negativer Wert erhöht sie also.</translation>
    </message>
</context>
<context>
    <name>WhyDialog</name>
    <message>
        <source>&amp;Job:</source>
        <translation>&amp;Job:</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translation>&amp;Fragen</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>&amp;Copy as Reply</source>
        <translation>Als Antwort &amp;kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>WindowPage</name>
    <message>
        <source>Which nodes, and when?</source>
        <translation>Welche Knoten, und wann?</translation>
    </message>
    <message>
        <source>A job starts on these nodes only if it will end before the window.</source>
        <translation>Ein Job startet auf diesen Knoten nur, wenn er vor dem Zeitfenster endet.</translation>
    </message>
    <message>
        <source>&amp;Reservation:</source>
        <translation>&amp;Reservierung:</translation>
    </message>
    <message>
        <source>De&amp;lete this reservation</source>
        <translation>Diese Reservierung &amp;löschen</translation>
    </message>
    <message>
        <source>Na&amp;me:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>N&amp;odes:</source>
        <translation>&amp;Knoten:</translation>
    </message>
    <message>
        <source>Such as n[01-04],gpu2; empty for all nodes</source>
        <translation>Etwa n[01-04],gpu2; leer für alle Knoten</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>&amp;Beginn:</translation>
    </message>
    <message>
        <source>Use the &amp;Earliest Clean Start</source>
        <translation>&amp;Frühesten konfliktfreien Beginn verwenden</translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>&amp;Dauer:</translation>
    </message>
    <message>
        <source>Jobs that would overlap</source>
        <translation>Jobs, die sich überschneiden würden</translation>
    </message>
    <message>
        <source>Overlapping job</source>
        <translation>Job mit Überschneidung</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Ends by</source>
        <translation>Endet spätestens</translation>
    </message>
    <message>
        <source>When each node will be empty</source>
        <translation>Wann jeder Knoten leer sein wird</translation>
    </message>
    <message>
        <source>Empty by</source>
        <translation>Leer spätestens</translation>
    </message>
    <message>
        <source>Copy a Notice for the &amp;Users</source>
        <translation>&amp;Hinweis für die Benutzer kopieren</translation>
    </message>
</context>
<context>
    <name>deck::Tr</name>
    <message>
        <source>%1 is no longer set up to reach that scaling group.</source>
        <translation>%1 ist nicht mehr für den Zugriff auf diese Skalierungsgruppe eingerichtet.</translation>
    </message>
    <message>
        <source>What had been changed was put back.</source>
        <translation>Was bereits geändert war, wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>Operation %1 was made on another cluster.</source>
        <translation>Vorgang %1 wurde auf einem anderen Cluster ausgeführt.</translation>
    </message>
    <message>
        <source>This plan was made for another cluster.</source>
        <translation>Dieser Plan wurde für einen anderen Cluster erstellt.</translation>
    </message>
    <message>
        <source>It is not known whether the change was made. %1</source>
        <translation>Es ist nicht bekannt, ob die Änderung ausgeführt wurde. %1</translation>
    </message>
    <message>
        <source>When the cluster answers again, recover operation %1.</source>
        <translation>Starten Sie die Wiederherstellung für Vorgang %1, sobald der Cluster wieder antwortet.</translation>
    </message>
    <message>
        <source>This was accepted, but has not taken effect yet:
%1</source>
        <translation>Folgendes wurde angenommen, ist aber noch nicht wirksam:
%1</translation>
    </message>
    <message>
        <source>It may still happen. Look again in a few minutes.</source>
        <translation>Es kann noch geschehen. Sehen Sie in einigen Minuten erneut nach.</translation>
    </message>
    <message>
        <source>The command reported success, but this did not happen:
%1</source>
        <translation>Der Befehl hat Erfolg gemeldet, aber Folgendes ist nicht geschehen:
%1</translation>
    </message>
    <message>
        <source>Exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>Nichts zu ändern.</translation>
    </message>
    <message>
        <source>… (%L1 more characters)</source>
        <translation>… (%L1 weitere Zeichen)</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was changed.</source>
        <translation>%1 ist schreibgeschützt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1: no longer on the cluster</source>
        <translation>%1: nicht mehr im Cluster</translation>
    </message>
    <message>
        <source>The cluster has changed since the plan was made:
%1</source>
        <translation>Der Cluster hat sich geändert, seit der Plan erstellt wurde:
%1</translation>
    </message>
    <message>
        <source>Look at the new state, and make the plan again if you still want it.</source>
        <translation>Prüfen Sie den neuen Zustand und erstellen Sie den Plan neu, falls Sie ihn noch wollen.</translation>
    </message>
    <message>
        <source>[CANNOT BE UNDONE]</source>
        <translation>[NICHT RÜCKGÄNGIG ZU MACHEN]</translation>
    </message>
    <message>
        <source>To reverse it:</source>
        <translation>Zum Rückgängigmachen:</translation>
    </message>
    <message>
        <source>To be put in a file by hand:</source>
        <translation>Von Hand in eine Datei einzutragen:</translation>
    </message>
    <message>
        <source>WARNING: %1</source>
        <translation>WARNUNG: %1</translation>
    </message>
    <message>
        <source>Each node is checked again once it is drained. If a job has landed on it, it is not retired, and returns to service.</source>
        <translation>Jeder Knoten wird nach dem Leeren erneut geprüft. Ist inzwischen ein Job auf ihm gelandet, wird er nicht stillgelegt und geht wieder in Betrieb.</translation>
    </message>
    <message>
        <source>The scheduler powers a node down only while it has no job, so no drain is needed.</source>
        <translation>Der Scheduler schaltet einen Knoten nur ab, wenn er keinen Job hat; Leeren ist daher nicht nötig.</translation>
    </message>
    <message>
        <source>The scheduler starts %1 again when jobs need it.</source>
        <translation>Der Scheduler startet %1 wieder, sobald Jobs das erfordern.</translation>
    </message>
    <message>
        <source>Retire nodes first, or set the size that you want directly.</source>
        <translation>Legen Sie zuerst Knoten still oder setzen Sie die gewünschte Größe direkt.</translation>
    </message>
    <message>
        <source>A request to change %1 was accepted, and may still be carried out.</source>
        <translation>Eine Anforderung, %1 zu ändern, wurde angenommen und wird möglicherweise noch ausgeführt.</translation>
    </message>
    <message>
        <source>Left alone, because somebody else has changed it: %1</source>
        <translation>Nicht angetastet, da von jemand anderem geändert: %1</translation>
    </message>
    <message>
        <source>Cannot be undone: %1</source>
        <translation>Nicht rückgängig zu machen: %1</translation>
    </message>
    <message>
        <source>No longer waiting, so left alone: %1</source>
        <translation>Nicht mehr wartend, daher nicht angetastet: %1</translation>
    </message>
    <message>
        <source>The scheduler no longer lists %1. If it only hides them while they are powered down, they may still be offline.</source>
        <translation>Der Scheduler führt %1 nicht mehr auf. Falls er abgeschaltete Knoten nur verbirgt, sind sie möglicherweise noch offline.</translation>
    </message>
    <message>
        <source>Retired, so not brought online: %1</source>
        <translation>Stillgelegt, daher nicht online genommen: %1</translation>
    </message>
    <message>
        <source>Operation %1 has not finished.</source>
        <translation>Vorgang %1 ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Cancel it if it is running, or recover it if it was interrupted.</source>
        <translation>Brechen Sie ihn ab, falls er läuft, oder starten Sie die Wiederherstellung, falls er unterbrochen wurde.</translation>
    </message>
    <message>
        <source>Operation %1 has already been undone, by operation %2.</source>
        <translation>Vorgang %1 wurde bereits durch Vorgang %2 rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Operation %1 is not undone, because the cluster has changed since:
%2</source>
        <translation>Vorgang %1 wird nicht rückgängig gemacht, weil sich der Cluster seither geändert hat:
%2</translation>
    </message>
    <message>
        <source>Undo the later change first, or set what you want directly.</source>
        <translation>Machen Sie zuerst die spätere Änderung rückgängig oder setzen Sie das Gewünschte direkt.</translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation>„%1“ rückgängig machen</translation>
    </message>
    <message>
        <source>Restore after “%1”</source>
        <translation>Wiederherstellen nach „%1“</translation>
    </message>
    <message>
        <source>A command of operation %1 took effect after the plan was made.</source>
        <translation>Ein Befehl von Vorgang %1 wurde erst wirksam, nachdem der Plan erstellt war.</translation>
    </message>
    <message>
        <source>Interrupted, and restored afterwards.</source>
        <translation>Unterbrochen; danach wiederhergestellt.</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Nicht möglich</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Nodes over time</source>
        <translation>Knoten im Zeitverlauf</translation>
    </message>
    <message>
        <source>Points of priority</source>
        <translation>Prioritätspunkte</translation>
    </message>
    <message>
        <source>In alarm</source>
        <translation>Im Alarm</translation>
    </message>
    <message>
        <source>Within the threshold</source>
        <translation>Innerhalb des Schwellwerts</translation>
    </message>
    <message>
        <source>%1, on %2 of %3 instances</source>
        <translation>%1, auf %2 von %3 Instanzen</translation>
    </message>
    <message>
        <source>Present threshold</source>
        <translation>Aktueller Schwellwert</translation>
    </message>
    <message>
        <source>New threshold</source>
        <translation>Neuer Schwellwert</translation>
    </message>
    <message>
        <source>%1 (GiB)</source>
        <translation>%1 (GiB)</translation>
    </message>
    <message>
        <source>Changes by ClusterDeck</source>
        <translation>Änderungen durch ClusterDeck</translation>
    </message>
    <message>
        <source>Give the new value with --to.</source>
        <translation>Geben Sie den neuen Wert mit --to an.</translation>
    </message>
    <message>
        <source>Jobs, arrays or tasks</source>
        <translation>Jobs, Arrays oder Tasks</translation>
    </message>
    <message>
        <source>Keep waiting jobs from starting</source>
        <translation>Wartende Jobs am Start hindern</translation>
    </message>
    <message>
        <source>Lift their holds</source>
        <translation>Zurückgehaltene Jobs freigeben</translation>
    </message>
    <message>
        <source>End running jobs, and queue them again</source>
        <translation>Laufende Jobs beenden und neu einreihen</translation>
    </message>
    <message>
        <source>End jobs, or take them out of the queue</source>
        <translation>Jobs beenden oder aus der Queue nehmen</translation>
    </message>
    <message>
        <source>Move waiting jobs in the queue</source>
        <translation>Wartende Jobs in der Queue verschieben</translation>
    </message>
    <message>
        <source>On the scheduler&apos;s own scale; on Slurm, the nice value</source>
        <translation>Auf der Skala des Schedulers; bei Slurm der Nice-Wert</translation>
    </message>
    <message>
        <source>Open or close queues</source>
        <translation>Queues öffnen oder schließen</translation>
    </message>
    <message>
        <source>Queues, or partitions</source>
        <translation>Queues oder Partitionen</translation>
    </message>
    <message>
        <source>“%1” is not a number of nodes.</source>
        <translation>„%1“ ist keine Knotenanzahl.</translation>
    </message>
    <message>
        <source>Give either --wait-target or --budget.</source>
        <translation>Geben Sie entweder --wait-target oder --budget an.</translation>
    </message>
    <message>
        <source>MIN</source>
        <translation>MIN</translation>
    </message>
    <message>
        <source>MAX</source>
        <translation>MAX</translation>
    </message>
    <message>
        <source>IDLE TIME</source>
        <translation>LEERLAUFZEIT</translation>
    </message>
    <message>
        <source>95% WAIT</source>
        <translation>WARTEZEIT 95 %</translation>
    </message>
    <message>
        <source>billing hour</source>
        <translation>Abrechnungsstunde</translation>
    </message>
    <message>
        <source>today, recommended</source>
        <translation>heute, empfohlen</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>empfohlen</translation>
    </message>
    <message>
        <source>To apply it: %1</source>
        <translation>Anwenden: %1</translation>
    </message>
    <message>
        <source>Replay past jobs, and recommend a size</source>
        <translation>Frühere Jobs durchspielen und eine Größe empfehlen</translation>
    </message>
    <message>
        <source>The group; needed only if there are several</source>
        <translation>Die Gruppe; nur nötig, wenn es mehrere gibt</translation>
    </message>
    <message>
        <source>Minimums to try, such as 0,1,2</source>
        <translation>Zu prüfende Minima, etwa 0,1,2</translation>
    </message>
    <message>
        <source>Maximums to try</source>
        <translation>Zu prüfende Maxima</translation>
    </message>
    <message>
        <source>Idle times to try, such as 2m,10m</source>
        <translation>Zu prüfende Leerlaufzeiten, etwa 2m,10m</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>KNOTEN</translation>
    </message>
    <message>
        <source>INSTANCE</source>
        <translation>INSTANZ</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ZUSTAND</translation>
    </message>
    <message>
        <source>LAUNCHED</source>
        <translation>GESTARTET</translation>
    </message>
    <message>
        <source>PROTECTED</source>
        <translation>GESCHÜTZT</translation>
    </message>
    <message>
        <source>JOBS</source>
        <translation>JOBS</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Give --min, --desired, --max or --idle-time.</source>
        <translation>Geben Sie --min, --desired, --max oder --idle-time an.</translation>
    </message>
    <message>
        <source>SETTING</source>
        <translation>EINSTELLUNG</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>WERT</translation>
    </message>
    <message>
        <source>A profile of aws on the head node</source>
        <translation>Ein Profil von aws auf dem Head-Node</translation>
    </message>
    <message>
        <source>Explain, size and shrink scaling groups</source>
        <translation>Skalierungsgruppen erklären, dimensionieren und verkleinern</translation>
    </message>
    <message>
        <source>List the groups, with their instances and nodes</source>
        <translation>Die Gruppen mit ihren Instanzen und Knoten auflisten</translation>
    </message>
    <message>
        <source>Only this group</source>
        <translation>Nur diese Gruppe</translation>
    </message>
    <message>
        <source>Resize a group, or print the lines that would</source>
        <translation>Die Größe einer Gruppe ändern oder die Zeilen dafür ausgeben</translation>
    </message>
    <message>
        <source>The fewest nodes</source>
        <translation>Die Mindestzahl der Knoten</translation>
    </message>
    <message>
        <source>The most nodes</source>
        <translation>Die Höchstzahl der Knoten</translation>
    </message>
    <message>
        <source>Drain idle nodes, check again, and end them</source>
        <translation>Freie Knoten leeren, erneut prüfen und beenden</translation>
    </message>
    <message>
        <source>Nodes, or instance ids</source>
        <translation>Knoten oder Instanz-IDs</translation>
    </message>
    <message>
        <source>“%1” is not of the form NODE=TIME.</source>
        <translation>„%1“ hat nicht die Form NODE=TIME.</translation>
    </message>
    <message>
        <source>Say why a group does not shrink or grow</source>
        <translation>Erklären, warum eine Gruppe nicht schrumpft oder wächst</translation>
    </message>
    <message>
        <source>When a node of the log was launched</source>
        <translation>Wann ein Knoten aus dem Log gestartet wurde</translation>
    </message>
    <message>
        <source>Give one of --probe-command, --probe-job, --probe-cores and --probe-ask.</source>
        <translation>Geben Sie genau eine der Optionen --probe-command, --probe-job, --probe-cores und --probe-ask an.</translation>
    </message>
    <message>
        <source>--slow-after and --job-placement go with --probe-job.</source>
        <translation>--slow-after und --job-placement gehören zu --probe-job.</translation>
    </message>
    <message>
        <source>--cores-within goes with --probe-cores.</source>
        <translation>--cores-within gehört zu --probe-cores.</translation>
    </message>
    <message>
        <source>--nodes names no node.</source>
        <translation>--nodes nennt keinen Knoten.</translation>
    </message>
    <message>
        <source>[y, n, or ? if you cannot tell]</source>
        <translation>[y, n oder ?, wenn es unklar ist]</translation>
    </message>
    <message>
        <source>--resume uses the settings of the earlier run, and takes no others.</source>
        <translation>--resume verwendet die Einstellungen des früheren Laufs und nimmt keine anderen an.</translation>
    </message>
    <message>
        <source>Operation %1 has started. Ctrl-C stops it and puts the nodes back.</source>
        <translation>Vorgang %1 wurde gestartet. Strg+C stoppt ihn und stellt die Knoten wieder her.</translation>
    </message>
    <message>
        <source>Find the node that causes a symptom</source>
        <translation>Den Knoten finden, der ein Symptom verursacht</translation>
    </message>
    <message>
        <source>The suspects; all nodes in service unless given</source>
        <translation>Die Verdächtigen; ohne Angabe alle Knoten in Betrieb</translation>
    </message>
    <message>
        <source>Probe with a job, judged by its exit status</source>
        <translation>Probe mit einem Job, bewertet nach seinem Exit-Status</translation>
    </message>
    <message>
        <source>Judge the job by its run time instead</source>
        <translation>Den Job stattdessen nach seiner Laufzeit bewerten</translation>
    </message>
    <message>
        <source>Probe with a sweep that should get N cores at once</source>
        <translation>Probe mit einem Sweep, der N Kerne zugleich erhalten soll</translation>
    </message>
    <message>
        <source>The queue for a job or a sweep</source>
        <translation>Die Queue für einen Job oder Sweep</translation>
    </message>
    <message>
        <source>Accept a queue whose jobs may end others</source>
        <translation>Eine Queue zulassen, deren Jobs andere beenden können</translation>
    </message>
    <message>
        <source>Answer at each step yourself</source>
        <translation>Bei jedem Schritt selbst antworten</translation>
    </message>
    <message>
        <source>At each step, wait this long for jobs to finish</source>
        <translation>Bei jedem Schritt so lange auf das Ende von Jobs warten</translation>
    </message>
    <message>
        <source>Take nothing offline: run the probe on subsets</source>
        <translation>Nichts offline nehmen: die Probe auf Teilmengen ausführen</translation>
    </message>
    <message>
        <source>Carry on a run that stopped early</source>
        <translation>Einen vorzeitig beendeten Lauf fortsetzen</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>„%1“ ist keiner dieser Werte: %2</translation>
    </message>
    <message>
        <source>Give either --host, or --local on the head node itself.</source>
        <translation>Geben Sie entweder --host an oder, auf dem Head-Node selbst, --local.</translation>
    </message>
    <message>
        <source>Added %1. To check the connection: clusterdeck-cli cluster test %2</source>
        <translation>%1 hinzugefügt. Verbindung prüfen: clusterdeck-cli cluster test %2</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>HEAD NODE</source>
        <translation>HEAD-NODE</translation>
    </message>
    <message>
        <source>SCHEDULER</source>
        <translation>SCHEDULER</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>ÄNDERUNGEN</translation>
    </message>
    <message>
        <source>through sudo</source>
        <translation>über sudo</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>Connected to %1: %2.</source>
        <translation>Verbunden mit %1: %2.</translation>
    </message>
    <message>
        <source>Removed %1. Its operations stay in the history.</source>
        <translation>%1 entfernt. Seine Vorgänge bleiben im Verlauf.</translation>
    </message>
    <message>
        <source>Remember a cluster, without connecting to it</source>
        <translation>Einen Cluster speichern, ohne eine Verbindung aufzubauen</translation>
    </message>
    <message>
        <source>Your name for the cluster</source>
        <translation>Ihr Name für den Cluster</translation>
    </message>
    <message>
        <source>The head node</source>
        <translation>Der Head-Node</translation>
    </message>
    <message>
        <source>This computer is the head node</source>
        <translation>Dieser Rechner ist der Head-Node</translation>
    </message>
    <message>
        <source>The login name</source>
        <translation>Der Anmeldename</translation>
    </message>
    <message>
        <source>A private key</source>
        <translation>Ein privater Schlüssel</translation>
    </message>
    <message>
        <source>Instead of ~/.ssh/known_hosts</source>
        <translation>Anstelle von ~/.ssh/known_hosts</translation>
    </message>
    <message>
        <source>Instead of ~/.ssh/config</source>
        <translation>Anstelle von ~/.ssh/config</translation>
    </message>
    <message>
        <source>Jump hosts, as for ssh -J</source>
        <translation>Jump-Hosts, wie bei ssh -J</translation>
    </message>
    <message>
        <source>Head nodes to fail over to</source>
        <translation>Head-Nodes für das Failover</translation>
    </message>
    <message>
        <source>Connect with the ssh program</source>
        <translation>Mit dem Programm ssh verbinden</translation>
    </message>
    <message>
        <source>Keep passwords and passphrases in the system&apos;s keychain</source>
        <translation>Passwörter und Passphrasen im Schlüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>A shell line to run before each command</source>
        <translation>Eine Shell-Zeile, die vor jedem Befehl läuft</translation>
    </message>
    <message>
        <source>Make changes through sudo -n</source>
        <translation>Änderungen über sudo -n ausführen</translation>
    </message>
    <message>
        <source>Refuse every change</source>
        <translation>Jede Änderung ablehnen</translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation>Der Cluster</translation>
    </message>
    <message>
        <source>List the clusters</source>
        <translation>Die Cluster auflisten</translation>
    </message>
    <message>
        <source>Log in and ask the scheduler</source>
        <translation>Anmelden und den Scheduler abfragen</translation>
    </message>
    <message>
        <source>Trust an unknown host if its key is SHA256:…</source>
        <translation>Einem unbekannten Host vertrauen, wenn sein Schlüssel SHA256:… ist</translation>
    </message>
    <message>
        <source>Forget a cluster</source>
        <translation>Einen Cluster vergessen</translation>
    </message>
    <message>
        <source>Even if an operation is unfinished</source>
        <translation>Auch wenn ein Vorgang nicht abgeschlossen ist</translation>
    </message>
    <message>
        <source>Start the practice cluster afresh</source>
        <translation>Den Übungscluster zurücksetzen</translation>
    </message>
    <message>
        <source>%1 is not known yet. Its %2 key is
  %3
Is that the site&apos;s fingerprint?</source>
        <translation>%1 ist noch nicht bekannt. Sein %2-Schlüssel ist
  %3
Ist das der Fingerabdruck des Betreibers?</translation>
    </message>
    <message>
        <source>Apply the plan without asking</source>
        <translation>Den Plan ohne Rückfrage anwenden</translation>
    </message>
    <message>
        <source>Print the plan and stop</source>
        <translation>Nur den Plan ausgeben</translation>
    </message>
    <message>
        <source>Plan for %1: %2</source>
        <translation>Plan für %1: %2</translation>
    </message>
    <message>
        <source>Dry run: nothing was changed.</source>
        <translation>Trockenlauf: Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing was changed, because there is no terminal to ask on.</source>
        <translation>Es wurde nichts geändert, weil kein Terminal für die Rückfrage vorhanden ist.</translation>
    </message>
    <message>
        <source>Add --yes to apply the plan, or --dry-run only to see it.</source>
        <translation>Ergänzen Sie --yes, um den Plan anzuwenden, oder --dry-run, um ihn nur anzuzeigen.</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>Auf %1 anwenden?</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Operation %1 (%2) was interrupted. To restore the cluster: clusterdeck-cli recover -c %3</source>
        <translation>Vorgang %1 (%2) wurde unterbrochen. Cluster wiederherstellen: clusterdeck-cli recover -c %3</translation>
    </message>
    <message>
        <source>The temporary change “%1” on %2 is due. To revert it: clusterdeck-cli undo %3. To keep it: clusterdeck-cli thresholds keep %3</source>
        <translation>Die befristete Änderung „%1“ auf %2 ist fällig. Zurücknehmen: clusterdeck-cli undo %3. Beibehalten: clusterdeck-cli thresholds keep %3</translation>
    </message>
    <message>
        <source>TIMELINE</source>
        <translation>ZEITLEISTE</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>VON</translation>
    </message>
    <message>
        <source>UNTIL</source>
        <translation>BIS</translation>
    </message>
    <message>
        <source>The log shows no deferral.</source>
        <translation>Das Log zeigt keine Zurückstellung.</translation>
    </message>
    <message>
        <source>PROCESS</source>
        <translation>PROZESS</translation>
    </message>
    <message>
        <source>NODE&apos;S LOAD</source>
        <translation>KNOTENLAST</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>BENUTZER</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>ALTER</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>%1, with a load of %2: %3</source>
        <translation>%1, mit einer Last von %2: %3</translation>
    </message>
    <message>
        <source>no process is busy now.</source>
        <translation>derzeit ist kein Prozess aktiv.</translation>
    </message>
    <message>
        <source>No node has load without a job.</source>
        <translation>Kein Knoten hat Last ohne Job.</translation>
    </message>
    <message>
        <source>Explain deferred jobs, and find stray processes</source>
        <translation>Zurückgestellte Jobs erklären und verwaiste Prozesse finden</translation>
    </message>
    <message>
        <source>Say why jobs were deferred, and who is really to blame</source>
        <translation>Erklären, warum Jobs zurückgestellt wurden und wer wirklich schuld ist</translation>
    </message>
    <message>
        <source>Only this job</source>
        <translation>Nur dieser Job</translation>
    </message>
    <message>
        <source>List the busy processes of nodes that have no job</source>
        <translation>Die aktiven Prozesse von Knoten ohne Job auflisten</translation>
    </message>
    <message>
        <source>Search the nodes with at least this load (0.8)</source>
        <translation>Die Knoten mit mindestens dieser Last durchsuchen (0.8)</translation>
    </message>
    <message>
        <source>Drain nodes or end processes, then release jobs</source>
        <translation>Knoten leeren oder Prozesse beenden, dann Jobs freigeben</translation>
    </message>
    <message>
        <source>Deferred jobs to release</source>
        <translation>Zurückgestellte Jobs, die freigegeben werden</translation>
    </message>
    <message>
        <source>Nodes to take offline</source>
        <translation>Knoten, die offline genommen werden</translation>
    </message>
    <message>
        <source>A process to end; may be repeated</source>
        <translation>Ein zu beendender Prozess; mehrfach möglich</translation>
    </message>
    <message>
        <source>With SIGKILL, not SIGTERM</source>
        <translation>Mit SIGKILL statt SIGTERM</translation>
    </message>
    <message>
        <source>“%1” is neither a rule nor the id of a finding.</source>
        <translation>„%1“ ist weder eine Regel noch die ID eines Befunds.</translation>
    </message>
    <message>
        <source>%1 has not been diagnosed yet.</source>
        <translation>Für %1 gibt es noch keine Diagnose.</translation>
    </message>
    <message>
        <source>Muted, and shown with --all: %1.</source>
        <translation>Ausgeblendet, mit --all sichtbar: %1.</translation>
    </message>
    <message>
        <source>FACTOR</source>
        <translation>FAKTOR</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>PLACE</source>
        <translation>PLATZ</translation>
    </message>
    <message>
        <source>WAS</source>
        <translation>VORHER</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>JOB</translation>
    </message>
    <message>
        <source>PRIORITY</source>
        <translation>PRIORITÄT</translation>
    </message>
    <message>
        <source>This scheduler has no weights to try.</source>
        <translation>Dieser Scheduler hat keine Gewichte zum Ausprobieren.</translation>
    </message>
    <message>
        <source>Run every rule, and rank what is wrong</source>
        <translation>Alle Regeln ausführen und die Probleme nach Dringlichkeit ordnen</translation>
    </message>
    <message>
        <source>Show the diagnosis that was kept, without asking the cluster</source>
        <translation>Die gespeicherte Diagnose anzeigen, ohne den Cluster abzufragen</translation>
    </message>
    <message>
        <source>Show muted findings too</source>
        <translation>Auch ausgeblendete Befunde anzeigen</translation>
    </message>
    <message>
        <source>A job, array or task</source>
        <translation>Ein Job, Array oder Task</translation>
    </message>
    <message>
        <source>Word it as a reply to the job&apos;s owner</source>
        <translation>Als Antwort an den Eigentümer des Jobs formulieren</translation>
    </message>
    <message>
        <source>Compare priorities factor by factor</source>
        <translation>Prioritäten Faktor für Faktor vergleichen</translation>
    </message>
    <message>
        <source>One waiting job, or two</source>
        <translation>Ein wartender Job oder zwei</translation>
    </message>
    <message>
        <source>Show the queue&apos;s order under this weight</source>
        <translation>Die Reihenfolge der Queue mit diesem Gewicht anzeigen</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (auf %2)</translation>
    </message>
    <message>
        <source>The scheduler says: %1</source>
        <translation>Der Scheduler meldet: %1</translation>
    </message>
    <message>
        <source>Nothing is in error.</source>
        <translation>Nichts ist im Fehlerzustand.</translation>
    </message>
    <message>
        <source>Name the jobs, or give --all.</source>
        <translation>Nennen Sie die Jobs oder geben Sie --all an.</translation>
    </message>
    <message>
        <source>Watching for up to %1. Ctrl-C stops the watching only.</source>
        <translation>Beobachtung für bis zu %1. Strg+C beendet nur die Beobachtung.</translation>
    </message>
    <message>
        <source>List and clear jobs and queues in error</source>
        <translation>Jobs und Queues im Fehlerzustand auflisten und zurücksetzen</translation>
    </message>
    <message>
        <source>Jobs, tasks or queue instances</source>
        <translation>Jobs, Tasks oder Queue-Instanzen</translation>
    </message>
    <message>
        <source>How long to wait for the jobs to start (30s)</source>
        <translation>Wie lange auf den Start der Jobs gewartet wird (30s)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Nächster Schritt: %1</translation>
    </message>
    <message>
        <source>Read this cluster, and the log on its head node</source>
        <translation>Diesen Cluster und das Log auf seinem Head-Node lesen</translation>
    </message>
    <message>
        <source>Read this log instead; - is standard input</source>
        <translation>Stattdessen dieses Log lesen; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Give either -c NAME or --log FILE.</source>
        <translation>Geben Sie entweder -c NAME oder --log FILE an.</translation>
    </message>
    <message>
        <source>Reading the log: %1%</source>
        <translation>Log wird gelesen: %1 %</translation>
    </message>
    <message>
        <source>OPERATION</source>
        <translation>VORGANG</translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation>GESTARTET</translation>
    </message>
    <message>
        <source>CLUSTER</source>
        <translation>CLUSTER</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>WAS</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>ERGEBNIS</translation>
    </message>
    <message>
        <source>List past operations, or show one in full</source>
        <translation>Frühere Vorgänge auflisten oder einen vollständig anzeigen</translation>
    </message>
    <message>
        <source>Only on this cluster</source>
        <translation>Nur auf diesem Cluster</translation>
    </message>
    <message>
        <source>Show its commands and their output</source>
        <translation>Seine Befehle und deren Ausgabe anzeigen</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is empty, or too large for a host list.</source>
        <translation>%1 ist leer oder zu groß für eine Hostliste.</translation>
    </message>
    <message>
        <source>Show or set the language of both programs</source>
        <translation>Die Sprache beider Programme anzeigen oder festlegen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>CORES</source>
        <translation>KERNE</translation>
    </message>
    <message>
        <source>LOAD</source>
        <translation>LAST</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>SPEICHER</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPUS</translation>
    </message>
    <message>
        <source>QUEUES</source>
        <translation>QUEUES</translation>
    </message>
    <message>
        <source>FEATURES</source>
        <translation>FEATURES</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>GRUND</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>QUEUE</source>
        <translation>QUEUE</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>TASKS</source>
        <translation>TASKS</translation>
    </message>
    <message>
        <source>NODES OR REASON</source>
        <translation>KNOTEN ODER GRUND</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>STANDARD</translation>
    </message>
    <message>
        <source>TIME LIMIT</source>
        <translation>ZEITLIMIT</translation>
    </message>
    <message>
        <source>NODES</source>
        <translation>KNOTEN</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>START</source>
        <translation>BEGINN</translation>
    </message>
    <message>
        <source>END</source>
        <translation>ENDE</translation>
    </message>
    <message>
        <source>USERS</source>
        <translation>BENUTZER</translation>
    </message>
    <message>
        <source>This is the last data seen, %1 old.</source>
        <translation>Dies sind die zuletzt gelesenen Daten, %1 alt.</translation>
    </message>
    <message>
        <source>List the nodes</source>
        <translation>Die Knoten auflisten</translation>
    </message>
    <message>
        <source>List the waiting and running jobs</source>
        <translation>Die wartenden und laufenden Jobs auflisten</translation>
    </message>
    <message>
        <source>List each task of an array</source>
        <translation>Jeden Task eines Arrays auflisten</translation>
    </message>
    <message>
        <source>List the queues, or partitions</source>
        <translation>Die Queues oder Partitionen auflisten</translation>
    </message>
    <message>
        <source>List the reservations</source>
        <translation>Die Reservierungen auflisten</translation>
    </message>
    <message>
        <source>The command failed on %1.</source>
        <translation>Der Befehl ist auf %1 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Such as n[01-04],gpu2</source>
        <translation>Zum Beispiel n[01-04],gpu2</translation>
    </message>
    <message>
        <source>Kept by the scheduler while a node is offline</source>
        <translation>Vom Scheduler gespeichert, solange ein Knoten offline ist</translation>
    </message>
    <message>
        <source>Let running jobs finish, and start no new ones</source>
        <translation>Laufende Jobs zu Ende laufen lassen und keine neuen starten</translation>
    </message>
    <message>
        <source>Return nodes to service</source>
        <translation>Knoten wieder in Betrieb nehmen</translation>
    </message>
    <message>
        <source>Run a command on nodes, and merge identical outputs</source>
        <translation>Einen Befehl auf Knoten ausführen und gleiche Ausgaben zusammenfassen</translation>
    </message>
    <message>
        <source>Polls that are more than 10 minutes apart would leave gaps.</source>
        <translation>Abfragen im Abstand von mehr als 10 Minuten würden Lücken lassen.</translation>
    </message>
    <message>
        <source>Recorded %1.</source>
        <translation>%1 aufgezeichnet.</translation>
    </message>
    <message>
        <source>Recording %1. Ctrl-C ends it.</source>
        <translation>%1 wird aufgezeichnet. Strg+C beendet die Aufzeichnung.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Every node is as it was.</source>
        <translation>Alle Knoten sind unverändert.</translation>
    </message>
    <message>
        <source>Observations and jobs are kept for ever.</source>
        <translation>Beobachtungen und Jobs werden unbegrenzt aufbewahrt.</translation>
    </message>
    <message>
        <source>Observations and jobs are kept for %1.</source>
        <translation>Beobachtungen und Jobs werden %1 lang aufbewahrt.</translation>
    </message>
    <message>
        <source>One poll, and then end</source>
        <translation>Einmal abfragen, dann beenden</translation>
    </message>
    <message>
        <source>Look back at what was recorded</source>
        <translation>Aufzeichnungen ansehen</translation>
    </message>
    <message>
        <source>Such as 2026-03-07T14:30, or 2h for that long ago</source>
        <translation>Etwa 2026-03-07T14:30, oder 2h für „vor 2 Stunden“</translation>
    </message>
    <message>
        <source>List the nodes as they were</source>
        <translation>Die Knoten im damaligen Zustand auflisten</translation>
    </message>
    <message>
        <source>Say what has changed since then</source>
        <translation>Anzeigen, was sich seitdem geändert hat</translation>
    </message>
    <message>
        <source>Show one node&apos;s timeline</source>
        <translation>Die Zeitleiste eines Knotens anzeigen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>Show or set how long the past is kept</source>
        <translation>Die Aufbewahrungsdauer anzeigen oder festlegen</translation>
    </message>
    <message>
        <source>0 keeps it for ever</source>
        <translation>0 bedeutet unbegrenzt</translation>
    </message>
    <message>
        <source>Inspects and repairs HPC clusters over SSH. Try: nodes -c practice</source>
        <translation>Untersucht und repariert HPC-Cluster über SSH. Zum Ausprobieren: nodes -c practice</translation>
    </message>
    <message>
        <source>Where clusters and history are kept</source>
        <translation>Wo Cluster und Verlauf gespeichert werden</translation>
    </message>
    <message>
        <source>Print one JSON object; all other text goes to standard error</source>
        <translation>Ein JSON-Objekt ausgeben; aller übrige Text geht an die Standardfehlerausgabe</translation>
    </message>
    <message>
        <source>No operation was interrupted. For drains that another workstation left, add --foreign.</source>
        <translation>Kein Vorgang wurde unterbrochen. Für Leerungen, die ein anderer Arbeitsplatz hinterlassen hat, ergänzen Sie --foreign.</translation>
    </message>
    <message>
        <source>Operation %1 is still running, and is left alone.</source>
        <translation>Vorgang %1 läuft noch und wird nicht angetastet.</translation>
    </message>
    <message>
        <source>There is no terminal to ask for the password on.</source>
        <translation>Es gibt kein Terminal, um nach dem Passwort zu fragen.</translation>
    </message>
    <message>
        <source>Add --password-file.</source>
        <translation>Ergänzen Sie --password-file.</translation>
    </message>
    <message>
        <source>Password, for the system&apos;s keychain:</source>
        <translation>Passwort, für den Schlüsselbund des Systems:</translation>
    </message>
    <message>
        <source>No mail server is set.</source>
        <translation>Es ist kein Mailserver eingerichtet.</translation>
    </message>
    <message>
        <source>Mail goes from %1 through %2, port %3 (%4).</source>
        <translation>Mails gehen von %1 über %2, Port %3 (%4).</translation>
    </message>
    <message>
        <source>The server has accepted a test mail.</source>
        <translation>Der Server hat eine Testmail angenommen.</translation>
    </message>
    <message>
        <source>Show, change or test the mail settings</source>
        <translation>Die Mail-Einstellungen anzeigen, ändern oder testen</translation>
    </message>
    <message>
        <source>The SMTP server</source>
        <translation>Der SMTP-Server</translation>
    </message>
    <message>
        <source>starttls unless given</source>
        <translation>Ohne Angabe starttls</translation>
    </message>
    <message>
        <source>The sender</source>
        <translation>Der Absender</translation>
    </message>
    <message>
        <source>To log in; the password is asked for</source>
        <translation>Zur Anmeldung; das Passwort wird abgefragt</translation>
    </message>
    <message>
        <source>Certificates to trust in place of the system&apos;s</source>
        <translation>Vertrauenswürdige Zertifikate anstelle derer des Systems</translation>
    </message>
    <message>
        <source>Send a test mail</source>
        <translation>Eine Testmail senden</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Make reports, now or on a schedule</source>
        <translation>Berichte erstellen, sofort oder nach Zeitplan</translation>
    </message>
    <message>
        <source>Write one report to a file</source>
        <translation>Einen Bericht in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Ending in .html, .pdf or .csv</source>
        <translation>Mit der Endung .html, .pdf oder .csv</translation>
    </message>
    <message>
        <source>For an incident report</source>
        <translation>Für einen Vorfallbericht</translation>
    </message>
    <message>
        <source>Use only what is recorded, without connecting</source>
        <translation>Nur Aufzeichnungen verwenden, ohne Verbindung</translation>
    </message>
    <message>
        <source>No timer is installed, so nothing runs by itself. To install one: clusterdeck-cli report schedule install</source>
        <translation>Es ist kein Timer installiert, daher läuft nichts von selbst. Installieren: clusterdeck-cli report schedule install</translation>
    </message>
    <message>
        <source>Every 5 minutes, %1 collects and delivers what is due.</source>
        <translation>Alle 5 Minuten sammelt %1 Daten und stellt zu, was fällig ist.</translation>
    </message>
    <message>
        <source>Added schedule %1: %2</source>
        <translation>Zeitplan %1 hinzugefügt: %2</translation>
    </message>
    <message>
        <source>REPORT</source>
        <translation>BERICHT</translation>
    </message>
    <message>
        <source>WHEN</source>
        <translation>WANN</translation>
    </message>
    <message>
        <source>TO</source>
        <translation>AN</translation>
    </message>
    <message>
        <source>LAST RUN</source>
        <translation>LETZTER LAUF</translation>
    </message>
    <message>
        <source>There is no schedule %1.</source>
        <translation>Es gibt keinen Zeitplan %1.</translation>
    </message>
    <message>
        <source>Removed schedule %1.</source>
        <translation>Zeitplan %1 entfernt.</translation>
    </message>
    <message>
        <source>Schedule a report</source>
        <translation>Einen Bericht einplanen</translation>
    </message>
    <message>
        <source>07:00 unless given</source>
        <translation>Ohne Angabe 07:00</translation>
    </message>
    <message>
        <source>pdf unless given</source>
        <translation>Ohne Angabe pdf</translation>
    </message>
    <message>
        <source>Remove a schedule</source>
        <translation>Einen Zeitplan entfernen</translation>
    </message>
    <message>
        <source>Collect from every cluster, and deliver what is due</source>
        <translation>Daten aller Cluster sammeln und zustellen, was fällig ist</translation>
    </message>
    <message>
        <source>Every cluster can be reached unattended.</source>
        <translation>Alle Cluster sind unbeaufsichtigt erreichbar.</translation>
    </message>
    <message>
        <source>Remove that timer</source>
        <translation>Diesen Timer entfernen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>of a program</comment>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>Verben</translation>
    </message>
    <message>
        <source>“%3” is not a whole number from %1 to %2.</source>
        <translation>„%3“ ist keine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>Mit --help sehen Sie die Aufrufhilfe.</translation>
    </message>
    <message>
        <source>A verb is missing.</source>
        <translation>Ein Verb fehlt.</translation>
    </message>
    <message>
        <source>SUBJECT</source>
        <translation>OBJEKT</translation>
    </message>
    <message>
        <source>NOW</source>
        <translation>JETZT</translation>
    </message>
    <message>
        <source>AFTER</source>
        <translation>DANACH</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>To enable them, add --enable to “thresholds set”.</source>
        <translation>Um sie zu aktivieren, ergänzen Sie --enable bei „thresholds set“.</translation>
    </message>
    <message>
        <source>MEANING</source>
        <translation>BEDEUTUNG</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Suggested: %1=%2. %3</source>
        <translation>Vorschlag: %1=%2. %3</translation>
    </message>
    <message>
        <source>Give NAME=VALUE, --enable or --clear-errors.</source>
        <translation>Geben Sie NAME=VALUE, --enable oder --clear-errors an.</translation>
    </message>
    <message>
        <source>See: clusterdeck-cli errors list -c %1</source>
        <translation>Siehe: clusterdeck-cli errors list -c %1</translation>
    </message>
    <message>
        <source>No temporary change is due.</source>
        <translation>Keine befristete Änderung ist fällig.</translation>
    </message>
    <message>
        <source>Operation %1 is not temporary.</source>
        <translation>Vorgang %1 ist nicht befristet.</translation>
    </message>
    <message>
        <source>Operation %1 is no longer temporary.</source>
        <translation>Vorgang %1 ist nicht mehr befristet.</translation>
    </message>
    <message>
        <source>Show and set a queue&apos;s thresholds and limits</source>
        <translation>Schwellwerte und Limits einer Queue anzeigen und setzen</translation>
    </message>
    <message>
        <source>QUEUE, QUEUE@HOST or QUEUE@@GROUP</source>
        <translation>QUEUE, QUEUE@HOST oder QUEUE@@GROUP</translation>
    </message>
    <message>
        <source>NAME=VALUE; on Grid Engine also suspend:NAME=VALUE and slots=N</source>
        <translation>NAME=VALUE; bei Grid Engine auch suspend:NAME=VALUE und slots=N</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Die Werte ändern</translation>
    </message>
    <message>
        <source>Also enable disabled instances</source>
        <translation>Auch deaktivierte Instanzen aktivieren</translation>
    </message>
    <message>
        <source>Also clear state E of instances</source>
        <translation>Auch den Zustand E von Instanzen zurücksetzen</translation>
    </message>
    <message>
        <source>Offer to revert the change after this time</source>
        <translation>Nach dieser Zeit anbieten, die Änderung zurückzunehmen</translation>
    </message>
    <message>
        <source>Undo the temporary changes that are due</source>
        <translation>Fällige befristete Änderungen rückgängig machen</translation>
    </message>
    <message>
        <source>Make a temporary change permanent</source>
        <translation>Eine befristete Änderung dauerhaft übernehmen</translation>
    </message>
    <message>
        <source>Its id, as history lists it</source>
        <translation>Die ID, wie history sie auflistet</translation>
    </message>
    <message>
        <source>Reverse an operation</source>
        <translation>Einen Vorgang rückgängig machen</translation>
    </message>
    <message>
        <source>“%1” is not a host name or address.</source>
        <translation>„%1“ ist weder ein Hostname noch eine Adresse.</translation>
    </message>
    <message>
        <source>Give the user and the port separately.</source>
        <translation>Geben Sie Benutzer und Port getrennt an.</translation>
    </message>
    <message>
        <source>“%1” is not a user name.</source>
        <translation>„%1“ ist kein Benutzername.</translation>
    </message>
    <message>
        <source>“%1” is not of the form USER@HOST:PORT, where only the host is needed.</source>
        <translation>„%1“ hat nicht die Form USER@HOST:PORT, wobei nur der Host nötig ist.</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>dieser Rechner</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>“%1” cannot be a cluster&apos;s name.</source>
        <translation>„%1“ ist als Clustername nicht möglich.</translation>
    </message>
    <message>
        <source>Use up to 64 letters, digits, spaces, dots, hyphens and underscores.</source>
        <translation>Verwenden Sie bis zu 64 Buchstaben, Ziffern, Leerzeichen, Punkte, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>“%1” is not the code of an AWS region.</source>
        <translation>„%1“ ist nicht der Code einer AWS-Region.</translation>
    </message>
    <message>
        <source>Write it like eu-west-1.</source>
        <translation>Beispiel: eu-west-1.</translation>
    </message>
    <message>
        <source>The endpoint must start with https:// or http://, and hold no password.</source>
        <translation>Der Endpunkt muss mit https:// oder http:// beginnen und darf kein Passwort enthalten.</translation>
    </message>
    <message>
        <source>An AWS profile, endpoint or group needs a region too.</source>
        <translation>Für ein AWS-Profil, einen Endpunkt oder eine Gruppe ist auch eine Region nötig.</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>Störung: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>A host list looks like n[01-16],gpu3.</source>
        <translation>Eine Hostliste sieht so aus: n[01-16],gpu3.</translation>
    </message>
    <message>
        <source>The host list has more than %L1 names.</source>
        <translation>Die Hostliste hat mehr als %L1 Namen.</translation>
    </message>
    <message>
        <source>“%1” is not a number or a rising range.</source>
        <translation>„%1“ ist weder eine Zahl noch ein aufsteigender Bereich.</translation>
    </message>
    <message>
        <source>A name in the host list has more than %1 characters.</source>
        <translation>Ein Name in der Hostliste hat mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The host list has a stray “%1” at position %2.</source>
        <translation>Die Hostliste hat an Position %2 ein unerwartetes „%1“.</translation>
    </message>
    <message>
        <source>%1… (%2 in all)</source>
        <translation>%1… (insgesamt %2)</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Completing</source>
        <translation>Wird beendet</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Suspendiert</translation>
    </message>
    <message>
        <source>In error</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>in no queue</source>
        <translation>in keiner Queue</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Partly busy</source>
        <translation>Teilbelegt</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>Wird geleert</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Load alarm</source>
        <translation>Lastalarm</translation>
    </message>
    <message>
        <source>Queue error</source>
        <translation>Queue-Fehler</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Powered down</source>
        <translation>Abgeschaltet</translation>
    </message>
    <message>
        <source>%1, not responding</source>
        <translation>%1, antwortet nicht</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>„%1“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Write it like 2026-03-07 or 2026-03-07T14:30, or like 7d or 2h for that long ago.</source>
        <translation>Beispiele: 2026-03-07 oder 2026-03-07T14:30, oder 7d oder 2h für einen so weit zurückliegenden Zeitpunkt.</translation>
    </message>
    <message>
        <source>“%1” is not a time zone.</source>
        <translation>„%1“ ist keine Zeitzone.</translation>
    </message>
    <message>
        <source>Write it like Europe/London or UTC+05:30.</source>
        <translation>Beispiele: Europe/London oder UTC+05:30.</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>There is no field “%1”. Use quotes to search for that text.</source>
        <translation>Es gibt kein Feld „%1“. Setzen Sie den Text in Anführungszeichen, um nach ihm zu suchen.</translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation>Die Felder sind: %1.</translation>
    </message>
    <message>
        <source>load alarm, so no jobs start</source>
        <translation>Lastalarm, daher starten keine Jobs</translation>
    </message>
    <message>
        <source>suspend alarm, so running jobs are being suspended</source>
        <translation>Suspend-Alarm, daher werden laufende Jobs suspendiert</translation>
    </message>
    <message>
        <source>unreachable, because the host&apos;s execution daemon does not answer</source>
        <translation>nicht erreichbar, weil der Execution-Daemon des Hosts nicht antwortet</translation>
    </message>
    <message>
        <source>disabled, by an administrator or a tool</source>
        <translation>deaktiviert, durch einen Administrator oder ein Werkzeug</translation>
    </message>
    <message>
        <source>disabled by its calendar</source>
        <translation>durch ihren Kalender deaktiviert</translation>
    </message>
    <message>
        <source>suspended by an administrator</source>
        <translation>von einem Administrator suspendiert</translation>
    </message>
    <message>
        <source>suspended by its calendar</source>
        <translation>durch ihren Kalender suspendiert</translation>
    </message>
    <message>
        <source>in error, after a job could not be started</source>
        <translation>im Fehlerzustand, nachdem ein Job nicht gestartet werden konnte</translation>
    </message>
    <message>
        <source>ambiguous configuration, because two host groups override one setting</source>
        <translation>mehrdeutige Konfiguration, weil zwei Hostgruppen dieselbe Einstellung überschreiben</translation>
    </message>
    <message>
        <source>orphaned: removed from the queue, but still running jobs</source>
        <translation>verwaist: aus der Queue entfernt, führt aber noch Jobs aus</translation>
    </message>
    <message>
        <source>its jobs are preempted</source>
        <translation>ihre Jobs werden verdrängt</translation>
    </message>
    <message>
        <source>a state that ClusterDeck does not know</source>
        <translation>ein ClusterDeck unbekannter Zustand</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>online</source>
        <translation>online</translation>
    </message>
    <message>
        <source>down</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>up</source>
        <translation>in Betrieb</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>enabled</source>
        <translation>aktiviert</translation>
    </message>
    <message>
        <source>held</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>released</source>
        <translation>freigegeben</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>Priorität %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>in der Queue</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>nice %1</source>
        <translation>Nice-Wert %1</translation>
    </message>
    <message>
        <source>in error</source>
        <translation>im Fehlerzustand</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>zurückgesetzt</translation>
    </message>
    <message>
        <source>dependent</source>
        <translation>abhängig</translation>
    </message>
    <message>
        <source>free to start</source>
        <translation>startbereit</translation>
    </message>
    <message>
        <source>terminated</source>
        <translation>terminiert</translation>
    </message>
    <message>
        <source>powered down</source>
        <translation>abgeschaltet</translation>
    </message>
    <message>
        <source>still loaded</source>
        <translation>noch unter Last</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>ruhig</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>mit Anmerkung</translation>
    </message>
    <message>
        <source>without a note</source>
        <translation>ohne Anmerkung</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Closed to new jobs</source>
        <translation>Für neue Jobs geschlossen</translation>
    </message>
    <message>
        <source>Starting no jobs</source>
        <translation>Startet keine Jobs</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <comment>a date format, which must give ten characters</comment>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date format</comment>
        <translation>d.M.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln probe(s)</source>
        <translation>
            <numerusform>%Ln Probe</numerusform>
            <numerusform>%Ln Proben</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a duration above zero.</source>
        <translation>„%1“ ist keine Dauer größer als null.</translation>
    </message>
    <message>
        <source>Write it like 90s, 10m or 1h30m.</source>
        <translation>Beispiele: 90s, 10m oder 1h30m.</translation>
    </message>
    <message>
        <source>“%1” could mean two amounts.</source>
        <translation>„%1“ könnte zwei verschiedene Beträge bedeuten.</translation>
    </message>
    <message>
        <source>“%1” is not an amount above zero.</source>
        <translation>„%1“ ist kein Betrag größer als null.</translation>
    </message>
    <message>
        <source>Write it like 0.085, without a currency.</source>
        <translation>Beispiel: 0.085, ohne Währung.</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>No line of this text is from the log of the Alces Flight autoscaler.</source>
        <translation>Keine Zeile dieses Texts stammt aus dem Log des Autoscalers von Alces Flight.</translation>
    </message>
    <message>
        <source>Its lines look like “Mar  7 04:25:02 [autoscaler] Performing scale-in check”, and it is usually %1.</source>
        <translation>Dessen Zeilen sehen aus wie „Mar  7 04:25:02 [autoscaler] Performing scale-in check“, und es liegt meist unter %1.</translation>
    </message>
    <message>
        <source>Autoscaling is disabled, so no node is added or retired.</source>
        <translation>Autoscaling ist deaktiviert, daher wird kein Knoten hinzugefügt oder stillgelegt.</translation>
    </message>
    <message>
        <source>The autoscaler has written nothing for %1, although it should run every 5 minutes.</source>
        <translation>Der Autoscaler hat seit %1 nichts geschrieben, obwohl er alle 5 Minuten laufen sollte.</translation>
    </message>
    <message>
        <source>Check “alces configure autoscaling status”, and that cron is running on the head node.</source>
        <translation>Prüfen Sie „alces configure autoscaling status“ und ob cron auf dem Head-Node läuft.</translation>
    </message>
    <message>
        <source>The autoscaler&apos;s log runs from %1 to %2.</source>
        <translation>Das Log des Autoscalers reicht von %1 bis %2.</translation>
    </message>
    <message>
        <source>Launch times in the log are later than their own lines, and were not used. Check the log&apos;s time zone.</source>
        <translation>Startzeiten im Log liegen später als ihre eigenen Zeilen und wurden nicht verwendet. Prüfen Sie die Zeitzone des Logs.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>End of the log</source>
        <translation>Ende des Logs</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Stilllegung</translation>
    </message>
    <message>
        <source>Billing hour</source>
        <translation>Abrechnungsstunde</translation>
    </message>
    <message>
        <source>May be retired</source>
        <translation>Stilllegung möglich</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Leerlaufzeit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) wait(s) only for nodes.</source>
        <translation>
            <numerusform>%Ln Job wartet nur auf Knoten.</numerusform>
            <numerusform>%Ln Jobs warten nur auf Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 steht bei: %2.</translation>
    </message>
    <message>
        <source>The sizing wizard shows what a higher maximum would cost, and how much waiting it would save.</source>
        <translation>Der Dimensionierungsassistent zeigt, was ein höheres Maximum kosten und wie viel Wartezeit es sparen würde.</translation>
    </message>
    <message>
        <source>%1 is switched off, so no node is started or stopped.</source>
        <translation>%1 ist ausgeschaltet, daher wird kein Knoten gestartet oder gestoppt.</translation>
    </message>
    <message>
        <source>The threshold wizard can switch it on.</source>
        <translation>Das lässt sich im Schwellwertassistenten einschalten.</translation>
    </message>
    <message>
        <source>%1 has no nodes, and is not growing.</source>
        <translation>%1 hat keine Knoten und wächst nicht.</translation>
    </message>
    <message>
        <source>Launch: no instance is started.</source>
        <translation>Launch: Es wird keine Instanz gestartet.</translation>
    </message>
    <message>
        <source>Terminate: the group ends no instance when its capacity is lowered.</source>
        <translation>Terminate: Die Gruppe beendet keine Instanz, wenn ihre Kapazität gesenkt wird.</translation>
    </message>
    <message>
        <source>AlarmNotification: its scaling policies do not run.</source>
        <translation>AlarmNotification: Ihre Skalierungsrichtlinien laufen nicht.</translation>
    </message>
    <message>
        <source>%1 has suspended processes: %2.</source>
        <translation>%1 hat ausgesetzte Prozesse: %2.</translation>
    </message>
    <message>
        <source>AWS suspends Launch by itself after a day of failed launches. Once the cause is gone, use “aws autoscaling resume-processes”.</source>
        <translation>AWS setzt Launch nach einem Tag fehlgeschlagener Starts selbst aus. Verwenden Sie „aws autoscaling resume-processes“, sobald die Ursache behoben ist.</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 instances that it wants, because launches fail.</source>
        <translation>%1 hat %2 von %3 gewünschten Instanzen, weil Starts fehlschlagen.</translation>
    </message>
    <message>
        <source>The messages name the cause, such as a quota, a lack of capacity, or a launch template that is gone.</source>
        <translation>Die Meldungen nennen die Ursache, etwa ein Kontingent, fehlende Kapazität oder eine nicht mehr vorhandene Startvorlage.</translation>
    </message>
    <message>
        <source>%1 (%2) has run since %3.</source>
        <translation>%1 (%2) läuft seit %3.</translation>
    </message>
    <message>
        <source>%1 was taken offline at %2 (%3), and launched at %4.</source>
        <translation>%1 wurde um %2 offline genommen (%3) und um %4 gestartet.</translation>
    </message>
    <message>
        <source>Bring them online, unless the reason still holds.</source>
        <translation>Nehmen Sie sie online, sofern der Grund nicht mehr gilt.</translation>
    </message>
    <message>
        <source>The autoscaler knows of no group, so it cannot add a node.</source>
        <translation>Der Autoscaler kennt keine Gruppe und kann daher keinen Knoten hinzufügen.</translation>
    </message>
    <message>
        <source>To stop paying for them now, retire them.</source>
        <translation>Legen Sie sie still, um ab sofort nicht mehr für sie zu zahlen.</translation>
    </message>
    <message>
        <source>Lower the minimum if no node needs to stand ready.</source>
        <translation>Senken Sie das Minimum, wenn kein Knoten bereitstehen muss.</translation>
    </message>
    <message>
        <source>The autoscaler tried to retire %1, and failed.</source>
        <translation>Der Autoscaler hat vergeblich versucht, %1 stillzulegen.</translation>
    </message>
    <message>
        <source>Check the head node&apos;s permission to terminate instances of the group.</source>
        <translation>Prüfen Sie, ob der Head-Node Instanzen der Gruppe beenden darf.</translation>
    </message>
    <message>
        <source>The autoscaler lists %1 as empty, and does nothing, because it knows of no group for them.</source>
        <translation>Der Autoscaler führt %1 als leer und tut nichts, weil er dafür keine Gruppe kennt.</translation>
    </message>
    <message>
        <source>AWS does not know that a node is idle. Check whatever lowers this group&apos;s capacity.</source>
        <translation>AWS weiß nicht, dass ein Knoten frei ist. Prüfen Sie den Mechanismus, der die Kapazität dieser Gruppe senkt.</translation>
    </message>
    <message>
        <source>The autoscaler retired %1 at %2.</source>
        <translation>Der Autoscaler hat %1 um %2 stillgelegt.</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 gehört zu %2.</translation>
    </message>
    <message>
        <source>%1 was empty at every check from %2 to %3.</source>
        <translation>%1 war bei jeder Prüfung von %2 bis %3 leer.</translation>
    </message>
    <message>
        <source>%1 is out of service, so the autoscaler does not list it as empty.</source>
        <translation>%1 ist außer Betrieb, daher führt der Autoscaler ihn nicht als leer.</translation>
    </message>
    <message>
        <source>%1 is protected from scale-in, but this autoscaler ends instances by their id, which protection does not prevent.</source>
        <translation>%1 ist vor Scale-in geschützt, aber dieser Autoscaler beendet Instanzen über ihre ID, was der Schutz nicht verhindert.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>The scheduler does not say since when a node has been idle.</source>
        <translation>Der Scheduler gibt nicht an, seit wann ein Knoten frei ist.</translation>
    </message>
    <message>
        <source>%L1 node-minutes</source>
        <translation>%L1 Knotenminuten</translation>
    </message>
    <message>
        <source>Under per-second billing, the rest of the wait costs %1. Under hourly billing it is already paid for.</source>
        <translation>Bei sekundengenauer Abrechnung kostet die restliche Wartezeit %1. Bei stündlicher Abrechnung ist sie schon bezahlt.</translation>
    </message>
    <message>
        <source>Job %1 has not started.</source>
        <translation>Job %1 ist nicht gestartet.</translation>
    </message>
    <message>
        <source>Job %1 started at %2, and has run for %3 of its %4.</source>
        <translation>Job %1 ist um %2 gestartet und läuft seit %3 (Limit: %4).</translation>
    </message>
    <message>
        <source>unlimited time</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Job %1 was deferred because job %2 really is running past its limit on %3.</source>
        <translation>Job %1 wurde zurückgestellt, weil Job %2 auf %3 tatsächlich über sein Limit hinaus läuft.</translation>
    </message>
    <message>
        <source>NodeStateDelayNC=%1 is the clue: it is 0 unless a busy node has delayed the reservation by NODEBUSYSTATEDELAYTIME.</source>
        <translation>NodeStateDelayNC=%1 ist das Indiz: Der Wert ist 0, sofern nicht ein belegter Knoten die Reservierung um NODEBUSYSTATEDELAYTIME verzögert hat.</translation>
    </message>
    <message>
        <source>The log no longer says why. The usual cause is a node with load and no job.</source>
        <translation>Das Log nennt den Grund nicht mehr. Die übliche Ursache ist ein Knoten mit Last, aber ohne Job.</translation>
    </message>
    <message>
        <source>Check with “checkjob” whether job %1 was running past its limit.</source>
        <translation>Prüfen Sie mit „checkjob“, ob Job %1 über sein Limit hinaus lief.</translation>
    </message>
    <message>
        <source>Job %1 was deferred: %2</source>
        <translation>Job %1 wurde zurückgestellt: %2</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Deferred</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>The log does not say how long the reservations are. The timeline draws them as %1.</source>
        <translation>Das Log nennt die Dauer der Reservierungen nicht. Die Zeitleiste zeichnet sie mit %1.</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Überzogen</translation>
    </message>
    <message>
        <source>Overlap of %1</source>
        <translation>Überlappung von %1</translation>
    </message>
    <message>
        <source>As first reserved</source>
        <translation>Ursprünglich reserviert</translation>
    </message>
    <message>
        <source>Job %1, pushed back</source>
        <translation>Job %1, verschoben</translation>
    </message>
    <message>
        <source>No job is deferred, and no node has load without a job.</source>
        <translation>Kein Job ist zurückgestellt, und kein Knoten hat Last ohne Job.</translation>
    </message>
    <message>
        <source>List the processes there. A job that has only just ended leaves its load for a few minutes.</source>
        <translation>Listen Sie die Prozesse dort auf. Die Last eines gerade beendeten Jobs wirkt noch einige Minuten nach.</translation>
    </message>
    <message>
        <source>it is compressed, and not with gzip.</source>
        <translation>Die Datei ist komprimiert, aber nicht mit gzip.</translation>
    </message>
    <message>
        <source>Unpack it first.</source>
        <translation>Entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>it holds more than %1.</source>
        <translation>Die Datei enthält mehr als %1.</translation>
    </message>
    <message>
        <source>its compressed data is damaged.</source>
        <translation>Die komprimierten Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>The compressed file ends early, so the latest lines are missing.</source>
        <translation>Die komprimierte Datei endet vorzeitig, daher fehlen die neuesten Zeilen.</translation>
    </message>
    <message>
        <source>The dates could have the day or the month first. They are read with the month first.</source>
        <translation>In den Datumsangaben könnte der Tag oder der Monat zuerst stehen. Sie werden mit dem Monat zuerst gelesen.</translation>
    </message>
    <message>
        <source>Write it like 03:41:30, or like 2026-03-07T03:41:30Z.</source>
        <translation>Beispiele: 03:41:30 oder 2026-03-07T03:41:30Z.</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3 CPUs and a minimum of %4 give %L5 points for size.</source>
        <translation>Job %1 von %2: %3 CPUs und ein Minimum von %4 ergeben %L5 Punkte für die Größe.</translation>
    </message>
    <message>
        <source>The size factor is its weight × %1. Without --nodes, a job&apos;s minimum is 1 node.</source>
        <translation>Der Größenfaktor ist sein Gewicht × %1. Ohne --nodes ist das Minimum eines Jobs 1 Knoten.</translation>
    </message>
    <message>
        <source>Without that difference the order would flip, and job %1 would be first.</source>
        <translation>Ohne diesen Unterschied würde sich die Reihenfolge umkehren, und Job %1 stünde vorn.</translation>
    </message>
    <message>
        <source> with </source>
        <translation> zusammen mit </translation>
    </message>
    <message>
        <source>Job %1 has priority %2, and is number %3 of %4.</source>
        <translation>Job %1 hat die Priorität %2 und steht auf Platz %3 von %4.</translation>
    </message>
    <message>
        <source>Jobs %1 and %2 have the same priority, so the older goes first.</source>
        <translation>Die Jobs %1 und %2 haben dieselbe Priorität, daher kommt der ältere zuerst.</translation>
    </message>
    <message>
        <source>The scheduler gives job %1 %L2 points for size, but its configuration gives %L3.</source>
        <translation>Der Scheduler gibt Job %1 für die Größe %L2 Punkte, seine Konfiguration ergibt aber %L3.</translation>
    </message>
    <message>
        <source>The head node&apos;s clock is %1 ahead of this computer&apos;s.</source>
        <translation>Die Uhr des Head-Nodes geht gegenüber diesem Rechner %1 vor.</translation>
    </message>
    <message>
        <source>The head node&apos;s clock is %1 behind this computer&apos;s.</source>
        <translation>Die Uhr des Head-Nodes geht gegenüber diesem Rechner %1 nach.</translation>
    </message>
    <message>
        <source>Check the node&apos;s power and network, and that the scheduler&apos;s daemon runs on it.</source>
        <translation>Prüfen Sie Stromversorgung und Netzwerk des Knotens und ob der Daemon des Schedulers dort läuft.</translation>
    </message>
    <message>
        <source>A GPU or other device is missing. Check its driver and gres.conf, and restart slurmd.</source>
        <translation>Eine GPU oder ein anderes Gerät fehlt. Prüfen Sie den Treiber und gres.conf, und starten Sie slurmd neu.</translation>
    </message>
    <message>
        <source>slurmd could not run a job&apos;s script. Check that its spool folder is writable and not full.</source>
        <translation>slurmd konnte das Skript eines Jobs nicht ausführen. Prüfen Sie, ob sein Spool-Ordner beschreibbar und nicht voll ist.</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>set by %1</source>
        <translation>gesetzt von %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 down (%2): %3.</source>
        <translation>%1 ausgefallen (%2): %3.</translation>
    </message>
    <message>
        <source>%1 offline (%2): %3.</source>
        <translation>%1 offline (%2): %3.</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>kein Grund angegeben</translation>
    </message>
    <message>
        <source>A load alarm keeps %1 from starting jobs on %2.</source>
        <translation>Ein Lastalarm hindert %1 daran, Jobs auf %2 zu starten.</translation>
    </message>
    <message>
        <source>Job %1 can never start as it is. %2</source>
        <translation>Job %1 kann so nie starten. %2</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Wartend: %1</translation>
    </message>
    <message>
        <source>Tasks that have waited for over %1, and would fit: %L2</source>
        <translation>Tasks, die seit über %1 warten und passen würden: %L2</translation>
    </message>
    <message>
        <source>Job %1 has left the queue.</source>
        <translation>Job %1 hat die Queue verlassen.</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>Job %1 von %2: %3</translation>
    </message>
    <message>
        <source>The owner can change that time.</source>
        <translation>Der Eigentümer kann diese Zeit ändern.</translation>
    </message>
    <message>
        <source>An administrator can open it, or the owner can move the job.</source>
        <translation>Ein Administrator kann sie öffnen, oder der Eigentümer kann den Job verschieben.</translation>
    </message>
    <message>
        <source>The owner can ask for less or move the job, or an administrator can raise the limit.</source>
        <translation>Der Eigentümer kann weniger anfordern oder den Job verschieben, oder ein Administrator kann das Limit erhöhen.</translation>
    </message>
    <message>
        <source>%1, because: %2</source>
        <translation>%1, Grund: %2</translation>
    </message>
    <message>
        <source>%L1 more answers are not shown. The command line gives them all.</source>
        <translation>%L1 weitere Antworten werden nicht angezeigt. Die Kommandozeile gibt alle aus.</translation>
    </message>
    <message>
        <source>Change Priority</source>
        <translation>Priorität ändern</translation>
    </message>
    <message>
        <source>Command to run on %1:</source>
        <translation>Befehl, der auf %1 laufen soll:</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Wird verbunden</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Unknown Host</source>
        <translation>Unbekannter Host</translation>
    </message>
    <message>
        <source>&amp;Trust This Key</source>
        <translation>Schlüssel &amp;vertrauen</translation>
    </message>
    <message>
        <source>Log In</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Scheduler&apos;s state</source>
        <translation>Scheduler-Zustand</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Array tasks</source>
        <translation>Array-Tasks</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Account</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Job %1 has no tasks of its own.</source>
        <translation>Job %1 hat keine eigenen Tasks.</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>No job is waiting or running.</source>
        <translation>Kein Job wartet oder läuft.</translation>
    </message>
    <message>
        <source>The jobs have not been read yet.</source>
        <translation>Die Jobs wurden noch nicht gelesen.</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>Alle Jobs</translation>
    </message>
    <message>
        <source>By state</source>
        <translation>Nach Zustand</translation>
    </message>
    <message>
        <source>By queue</source>
        <translation>Nach Queue</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>Nach Benutzer</translation>
    </message>
    <message>
        <source>In a search: %1</source>
        <translation>In der Suche: %1</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>Gespeicherte Filter</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Gesetzt von</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>Belegte Kerne</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>GPUs in use</source>
        <translation>Belegte GPUs</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Features</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Booted</source>
        <translation>Gebootet</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Each bar is one poll, the latest on the right.</source>
        <translation>Jeder Balken ist eine Abfrage, die neueste steht rechts.</translation>
    </message>
    <message>
        <source>No job is on %1.</source>
        <translation>Auf %1 ist kein Job.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>Der Cluster hat keine Knoten.</translation>
    </message>
    <message>
        <source>The nodes have not been read yet.</source>
        <translation>Die Knoten wurden noch nicht gelesen.</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Alle Knoten</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>Außer Betrieb</translation>
    </message>
    <message>
        <source>My groups</source>
        <translation>Meine Gruppen</translation>
    </message>
    <message>
        <source>By health</source>
        <translation>Nach Gesundheit</translation>
    </message>
    <message>
        <source>By feature</source>
        <translation>Nach Feature</translation>
    </message>
    <message>
        <source>By reservation</source>
        <translation>Nach Reservierung</translation>
    </message>
    <message>
        <source>A desktop console for HPC clusters.</source>
        <translation>Eine Desktop-Konsole für HPC-Cluster.</translation>
    </message>
    <message>
        <source>ClusterDeck cannot start</source>
        <translation>ClusterDeck kann nicht starten</translation>
    </message>
    <message>
        <source>Nodes by state</source>
        <translation>Knoten nach Zustand</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Resource Management</source>
        <translation>Ressourcenverwaltung</translation>
    </message>
    <message>
        <source>Job Management</source>
        <translation>Jobverwaltung</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Charts and Reports</source>
        <translation>Diagramme und Berichte</translation>
    </message>
    <message>
        <source>Operations Log</source>
        <translation>Vorgangsprotokoll</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when ClusterDeck is started again.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von ClusterDeck.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>De&amp;sktop&apos;s Theme</source>
        <translation>&amp;Wie der Desktop</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Find a &amp;Bad Node…</source>
        <translation>&amp;Defekten Knoten finden…</translation>
    </message>
    <message>
        <source>Queue &amp;Thresholds…</source>
        <translation>&amp;Queue-Schwellwerte…</translation>
    </message>
    <message>
        <source>Clear Job &amp;Errors…</source>
        <translation>&amp;Jobfehler zurücksetzen…</translation>
    </message>
    <message>
        <source>E&amp;xplain Autoscaling…</source>
        <translation>&amp;Autoscaling erklären…</translation>
    </message>
    <message>
        <source>&amp;Size a Scaling Group…</source>
        <translation>Gruppe di&amp;mensionieren…</translation>
    </message>
    <message>
        <source>Explain &amp;Deferred Jobs…</source>
        <translation>Z&amp;urückstellung erklären…</translation>
    </message>
    <message>
        <source>Find Stray &amp;Processes…</source>
        <translation>Verwaiste &amp;Prozesse finden…</translation>
    </message>
    <message>
        <source>Compare &amp;Priorities…</source>
        <translation>Pr&amp;ioritäten vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Why Is It Waiting?…</source>
        <translation>&amp;Warum wartet der Job?…</translation>
    </message>
    <message>
        <source>Bring O&amp;nline…</source>
        <translation>O&amp;nline nehmen…</translation>
    </message>
    <message>
        <source>Take &amp;Offline…</source>
        <translation>&amp;Offline nehmen…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>Re&amp;sume…</source>
        <translation>F&amp;ortsetzen…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>&amp;Rückgängig machen…</translation>
    </message>
    <message>
        <source>Open the &amp;Wizard…</source>
        <translation>&amp;Assistent öffnen…</translation>
    </message>
    <message>
        <source>No wizard deals with this.</source>
        <translation>Dafür gibt es keinen Assistenten.</translation>
    </message>
    <message>
        <source>Choose a cluster first.</source>
        <translation>Wählen Sie zuerst einen Cluster.</translation>
    </message>
    <message>
        <source>The cluster is not connected.</source>
        <translation>Der Cluster ist nicht verbunden.</translation>
    </message>
    <message>
        <source>The cluster is read-only.</source>
        <translation>Der Cluster ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>This step cannot be undone.</source>
        <translation>Dieser Schritt kann nicht rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>To reverse it</source>
        <translation>Zum Rückgängigmachen</translation>
    </message>
    <message>
        <source>Scheduler settings</source>
        <translation>Scheduler-Einstellungen</translation>
    </message>
    <message>
        <source>There is already a cluster named “%1”.</source>
        <translation>Es gibt bereits einen Cluster namens „%1“.</translation>
    </message>
    <message>
        <source>There is no cluster named “%1”.</source>
        <translation>Es gibt keinen Cluster namens „%1“.</translation>
    </message>
    <message>
        <source>The clusters are: %1.</source>
        <translation>Die Cluster sind: %1.</translation>
    </message>
    <message>
        <source>That cluster has been removed from ClusterDeck.</source>
        <translation>Dieser Cluster wurde aus ClusterDeck entfernt.</translation>
    </message>
    <message>
        <source>The history in %1 was damaged, and has been replaced.</source>
        <translation>Der Verlauf in %1 war beschädigt und wurde ersetzt.</translation>
    </message>
    <message>
        <source>Start ClusterDeck again.</source>
        <translation>Starten Sie ClusterDeck neu.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Check that you may write to its folder, and that Qt&apos;s SQLite driver is installed.</source>
        <translation>Prüfen Sie, ob Sie in den Ordner schreiben dürfen und ob der SQLite-Treiber von Qt installiert ist.</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>Der Verlauf in %1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>Start ClusterDeck again. It then sets the file aside, and keeps what can be read.</source>
        <translation>Starten Sie ClusterDeck neu. Es legt die Datei dann beiseite und übernimmt, was lesbar ist.</translation>
    </message>
    <message>
        <source>Check the free space and the permissions there, and that no other program has locked it.</source>
        <translation>Prüfen Sie dort freien Platz und Berechtigungen und ob ein anderes Programm die Datei sperrt.</translation>
    </message>
    <message>
        <source>%1 was written by a later version of ClusterDeck.</source>
        <translation>%1 wurde von einer neueren Version von ClusterDeck geschrieben.</translation>
    </message>
    <message>
        <source>Use that version, or another data folder.</source>
        <translation>Verwenden Sie jene Version oder einen anderen Datenordner.</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be set aside.</source>
        <translation>%1 ist beschädigt und kann nicht beiseitegelegt werden.</translation>
    </message>
    <message>
        <source>Close every other ClusterDeck, and check the folder&apos;s permissions.</source>
        <translation>Schließen Sie jedes andere ClusterDeck und prüfen Sie die Berechtigungen des Ordners.</translation>
    </message>
    <message>
        <source>%1 cannot be prepared.</source>
        <translation>%1 kann nicht vorbereitet werden.</translation>
    </message>
    <message>
        <source>The data folder %1 cannot be created.</source>
        <translation>Der Datenordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Check its permissions, or choose another with --data-dir.</source>
        <translation>Prüfen Sie seine Berechtigungen oder wählen Sie mit --data-dir einen anderen.</translation>
    </message>
    <message>
        <source>There is no operation “%1”.</source>
        <translation>Es gibt keinen Vorgang „%1“.</translation>
    </message>
    <message>
        <source>Operation %1 is still running.</source>
        <translation>Vorgang %1 läuft noch.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it where it was started.</source>
        <translation>Warten Sie ihn ab oder brechen Sie ihn dort ab, wo er gestartet wurde.</translation>
    </message>
    <message>
        <source>No file can be created in %1.</source>
        <translation>In %1 kann keine Datei angelegt werden.</translation>
    </message>
    <message>
        <source>Check the free space and the permissions there.</source>
        <translation>Prüfen Sie dort freien Platz und Berechtigungen.</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Ausgang unbekannt</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>The simulated nodes know only hostname, nproc and uname -r.</source>
        <translation>Die simulierten Knoten kennen nur hostname, nproc und uname -r.</translation>
    </message>
    <message>
        <source>Simulated cloud</source>
        <translation>Simulierte Cloud</translation>
    </message>
    <message>
        <source>In the scheduler&apos;s configuration file:</source>
        <translation>In der Konfigurationsdatei des Schedulers:</translation>
    </message>
    <message>
        <source>The simulated head node knows only sweep-check, true, false and exit N.</source>
        <translation>Der simulierte Head-Node kennt nur sweep-check, true, false und exit N.</translation>
    </message>
    <message>
        <source>Simulated scheduler</source>
        <translation>Simulierter Scheduler</translation>
    </message>
    <message>
        <source>Simulated output</source>
        <translation>Simulierte Ausgabe</translation>
    </message>
    <message>
        <source>The practice cluster does not simulate this.</source>
        <translation>Der Übungscluster simuliert das nicht.</translation>
    </message>
    <message>
        <source>The practice cluster cannot keep its state in %1.</source>
        <translation>Der Übungscluster kann seinen Zustand nicht in %1 speichern.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Es enthält %1.</translation>
    </message>
    <message>
        <source>%1 cannot have been launched after the log ends, at %2.</source>
        <translation>%1 kann nicht nach dem Ende des Logs (%2) gestartet worden sein.</translation>
    </message>
    <message>
        <source>The head node has no file %1.</source>
        <translation>Auf dem Head-Node gibt es keine Datei %1.</translation>
    </message>
    <message>
        <source>Check the autoscaling settings of this cluster.</source>
        <translation>Prüfen Sie die Autoscaling-Einstellungen dieses Clusters.</translation>
    </message>
    <message>
        <source>%1 has no desired capacity: the scheduler starts nodes as jobs need them.</source>
        <translation>%1 hat keine Sollkapazität: Der Scheduler startet Knoten, wenn Jobs sie brauchen.</translation>
    </message>
    <message>
        <source>To power idle nodes down now, retire them.</source>
        <translation>Um freie Knoten sofort abzuschalten, legen Sie sie still.</translation>
    </message>
    <message>
        <source>The minimum of %1 is above the maximum of %2.</source>
        <translation>Das Minimum %1 liegt über dem Maximum %2.</translation>
    </message>
    <message>
        <source>Lower the desired capacity too, which retires idle nodes.</source>
        <translation>Senken Sie auch die Sollkapazität; dadurch werden freie Knoten stillgelegt.</translation>
    </message>
    <message>
        <source>No scaling group has a node or instance named %1.</source>
        <translation>Keine Skalierungsgruppe hat einen Knoten oder eine Instanz namens %1.</translation>
    </message>
    <message>
        <source>%1 has no node or instance named %2.</source>
        <translation>%1 hat keinen Knoten und keine Instanz namens %2.</translation>
    </message>
    <message>
        <source>Retire the nodes of one group at a time.</source>
        <translation>Legen Sie jeweils nur Knoten einer Gruppe still.</translation>
    </message>
    <message>
        <source>%1 would fall below its minimum: it has %2.</source>
        <translation>%1 würde unter das Minimum fallen. Aktuell: %2.</translation>
    </message>
    <message>
        <source>Lower the minimum first.</source>
        <translation>Senken Sie zuerst das Minimum.</translation>
    </message>
    <message>
        <source>Retire %1 from %2</source>
        <translation>%1 aus %2 stilllegen</translation>
    </message>
    <message>
        <source>The practice cluster has a simulated group, and cannot reach AWS.</source>
        <translation>Der Übungscluster hat eine simulierte Gruppe und kann AWS nicht erreichen.</translation>
    </message>
    <message numerus="yes">
        <source>This rests on %Ln job(s) of %1 in the accounting, over %2.</source>
        <translation>
            <numerusform>Grundlage ist %Ln Job von %1 aus dem Accounting, über %2.</numerusform>
            <numerusform>Grundlage sind %Ln Jobs von %1 aus dem Accounting, über %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rests on %Ln job(s) of %1 seen by polling, over %2.</source>
        <translation>
            <numerusform>Grundlage ist %Ln bei Abfragen gesehener Job von %1, über %2.</numerusform>
            <numerusform>Grundlage sind %Ln bei Abfragen gesehene Jobs von %1, über %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose another queue, or search the nodes of one queue at a time.</source>
        <translation>Wählen Sie eine andere Queue oder durchsuchen Sie jeweils die Knoten einer Queue.</translation>
    </message>
    <message>
        <source>A probe job in %1 could preempt running jobs, which may end them.</source>
        <translation>Ein Probe-Job in %1 könnte laufende Jobs verdrängen und dadurch beenden.</translation>
    </message>
    <message>
        <source>Choose another queue or another kind of probe, or allow preemption.</source>
        <translation>Wählen Sie eine andere Queue oder eine andere Art von Probe, oder erlauben Sie die Verdrängung.</translation>
    </message>
    <message>
        <source>Suspects: %1 (%2).</source>
        <translation>Verdächtige: %1 (%2).</translation>
    </message>
    <message>
        <source>The probe job may preempt running jobs. That CANNOT BE UNDONE.</source>
        <translation>Der Probe-Job kann laufende Jobs verdrängen. Das ist NICHT RÜCKGÄNGIG ZU MACHEN.</translation>
    </message>
    <message>
        <source>A step counts as healthy only after %1 without the symptom.</source>
        <translation>Ein Schritt gilt erst nach %1 ohne Symptom als gesund.</translation>
    </message>
    <message>
        <source>No node goes offline during the search. The probe runs on subsets of the suspects.</source>
        <translation>Während der Suche geht kein Knoten offline. Die Probe läuft auf Teilmengen der Verdächtigen.</translation>
    </message>
    <message>
        <source>Going offline kills no job. Each step waits up to %1 for its nodes to empty.</source>
        <translation>Das Offline-Nehmen beendet keinen Job. Jeder Schritt wartet bis zu %1, bis seine Knoten leer sind.</translation>
    </message>
    <message>
        <source>Going offline kills no job, and no step waits for jobs to finish.</source>
        <translation>Das Offline-Nehmen beendet keinen Job, und kein Schritt wartet auf das Ende von Jobs.</translation>
    </message>
    <message>
        <source>At the end the culprits stay offline, and all else is put back.</source>
        <translation>Am Ende bleiben die Verursacher offline, alles andere wird wiederhergestellt.</translation>
    </message>
    <message>
        <source>At the end, or if you cancel, every node is put back as it was.</source>
        <translation>Am Ende oder bei einem Abbruch wird jeder Knoten in seinen vorherigen Zustand versetzt.</translation>
    </message>
    <message>
        <source>The probe needs a command.</source>
        <translation>Die Probe braucht einen Befehl.</translation>
    </message>
    <message>
        <source>A probe can be repeated from 1 to %1 times.</source>
        <translation>Eine Probe kann 1- bis %1-mal wiederholt werden.</translation>
    </message>
    <message>
        <source>The sweep must ask for at least one core.</source>
        <translation>Der Sweep muss mindestens einen Kern anfordern.</translation>
    </message>
    <message>
        <source>The run time that counts as slow must be below the probe&apos;s time limit of %1.</source>
        <translation>Die Laufzeit, die als langsam gilt, muss unter dem Zeitlimit der Probe von %1 liegen.</translation>
    </message>
    <message>
        <source>The gentle mode needs a probe that runs on the suspects.</source>
        <translation>Der schonende Modus braucht eine Probe, die auf den Verdächtigen läuft.</translation>
    </message>
    <message>
        <source>A bisection of another workstation has not finished.</source>
        <translation>Eine Bisektion eines anderen Arbeitsplatzes ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>None of the suspects is in service.</source>
        <translation>Keiner der Verdächtigen ist in Betrieb.</translation>
    </message>
    <message>
        <source>Run the command on each suspect, or submit your own job from a probe on the head node.</source>
        <translation>Führen Sie den Befehl auf jedem Verdächtigen aus oder reichen Sie aus einer Probe auf dem Head-Node einen eigenen Job ein.</translation>
    </message>
    <message>
        <source>Find a bad node among %1</source>
        <translation>Defekten Knoten unter %1 finden</translation>
    </message>
    <message>
        <source>Operation %1 is not a bisection of this cluster that stopped early.</source>
        <translation>Vorgang %1 ist keine vorzeitig beendete Bisektion dieses Clusters.</translation>
    </message>
    <message>
        <source>Resume “%1”</source>
        <translation>„%1“ fortsetzen</translation>
    </message>
    <message>
        <source>Bisection %1 on %2 has not finished.</source>
        <translation>Die Bisektion %1 auf %2 ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation>Warten Sie das Ende ab oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>That operation is not a bisection that can be resumed.</source>
        <translation>Dieser Vorgang ist keine Bisektion, die sich fortsetzen lässt.</translation>
    </message>
    <message>
        <source>Every node that the search took offline is back.</source>
        <translation>Alle Knoten, die die Suche offline genommen hat, sind zurück.</translation>
    </message>
    <message>
        <source>The nodes that the search took offline are back, except as follows.</source>
        <translation>Die Knoten, die die Suche offline genommen hat, sind zurück, mit folgenden Ausnahmen.</translation>
    </message>
    <message>
        <source>No node was taken offline.</source>
        <translation>Kein Knoten wurde offline genommen.</translation>
    </message>
    <message>
        <source>somebody brought %1 online meanwhile</source>
        <translation>jemand hat %1 inzwischen online genommen</translation>
    </message>
    <message>
        <source>your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Kept offline: %1. Undoing operation %2 reverses that. All other nodes are back.</source>
        <translation>Offline belassen: %1. Um das aufzuheben, machen Sie Vorgang %2 rückgängig. Alle anderen Knoten sind zurück.</translation>
    </message>
    <message>
        <source>%1 could not be kept offline: %2</source>
        <translation>%1 konnte nicht offline belassen werden: %2</translation>
    </message>
    <message numerus="yes">
        <source>Found %n bad node(s): %1</source>
        <translation>
            <numerusform>%n defekter Knoten gefunden: %1</numerusform>
            <numerusform>%n defekte Knoten gefunden: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reproduced</source>
        <translation>Nicht reproduziert</translation>
    </message>
    <message>
        <source>Inconclusive: no node is blamed</source>
        <translation>Kein klares Ergebnis: kein Knoten als Verursacher benannt</translation>
    </message>
    <message>
        <source>with all suspects</source>
        <translation>mit allen Verdächtigen</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>Does the symptom show, with all suspects in use?</source>
        <translation>Tritt das Symptom auf, wenn alle Verdächtigen im Einsatz sind?</translation>
    </message>
    <message>
        <source>Does the symptom show without %1?</source>
        <translation>Tritt das Symptom ohne %1 auf?</translation>
    </message>
    <message>
        <source>Preparing the nodes</source>
        <translation>Knoten werden vorbereitet</translation>
    </message>
    <message>
        <source>Waiting for jobs to finish</source>
        <translation>Warten auf das Ende von Jobs</translation>
    </message>
    <message>
        <source>Probing</source>
        <translation>Probe läuft</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>Alles wird wiederhergestellt</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>The probe aborted the search with %1</source>
        <translation>Die Probe hat die Suche abgebrochen: %1</translation>
    </message>
    <message>
        <source>Statuses 126 and 127 usually mean that the command is misspelt or cannot be run.</source>
        <translation>Die Exit-Status 126 und 127 bedeuten meist, dass der Befehl falsch geschrieben oder nicht ausführbar ist.</translation>
    </message>
    <message>
        <source>ran for %1</source>
        <translation>Laufzeit %1</translation>
    </message>
    <message>
        <source>the job was %1</source>
        <translation>Zustand des Jobs: %1</translation>
    </message>
    <message>
        <source>the sweep got %1 of %2 cores</source>
        <translation>der Sweep erhielt %1 von %2 Kernen</translation>
    </message>
    <message>
        <source>only %1 of the %2 cores are free</source>
        <translation>nur %1 von %2 Kernen frei</translation>
    </message>
    <message>
        <source>no node of this subset is in service</source>
        <translation>kein Knoten dieser Teilmenge ist in Betrieb</translation>
    </message>
    <message>
        <source>Probe, on the head node: %1</source>
        <translation>Probe auf dem Head-Node: %1</translation>
    </message>
    <message>
        <source>Probe, as a job that should succeed: %1</source>
        <translation>Probe als Job, der erfolgreich sein soll: %1</translation>
    </message>
    <message>
        <source>Probe, as a job that should end within %1: %2</source>
        <translation>Probe als Job, der innerhalb von %1 enden soll: %2</translation>
    </message>
    <message>
        <source>Probe: a sweep that should get %1 cores within %2.</source>
        <translation>Probe: ein Sweep, der %1 Kerne innerhalb von %2 erhalten soll.</translation>
    </message>
    <message>
        <source>Probe: you say at each step whether the symptom shows.</source>
        <translation>Probe: Sie geben bei jedem Schritt an, ob das Symptom auftritt.</translation>
    </message>
    <message>
        <source>The symptom goes away without %1, and comes back with it.</source>
        <translation>Das Symptom verschwindet ohne %1 und kehrt mit diesem Knoten zurück.</translation>
    </message>
    <message>
        <source>The symptom goes away without %1, and comes back with any one of them.</source>
        <translation>Das Symptom verschwindet ohne %1 und kehrt mit jedem einzelnen davon zurück.</translation>
    </message>
    <message>
        <source>The symptom shows even with every suspect offline, so its cause lies elsewhere.</source>
        <translation>Das Symptom tritt auch auf, wenn alle Verdächtigen offline sind; die Ursache liegt also woanders.</translation>
    </message>
    <message>
        <source>The symptom showed wherever the probe ran, so no node stands out.</source>
        <translation>Das Symptom trat überall auf, wo die Probe lief, daher sticht kein Knoten hervor.</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Gesund</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Symptom</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Reproduce</source>
        <translation>Reproduzieren</translation>
    </message>
    <message>
        <source>Narrow down</source>
        <translation>Eingrenzen</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>%1 ahead of this computer&apos;s</source>
        <translation>Geht gegenüber diesem Rechner %1 vor</translation>
    </message>
    <message>
        <source>%1 behind this computer&apos;s</source>
        <translation>Geht gegenüber diesem Rechner %1 nach</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Ignored SSH settings</source>
        <translation>Ignorierte SSH-Einstellungen</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Rechte</translation>
    </message>
    <message>
        <source>May change the cluster</source>
        <translation>Darf den Cluster ändern</translation>
    </message>
    <message>
        <source>May only read.</source>
        <translation>Darf nur lesen.</translation>
    </message>
    <message>
        <source>Other users&apos; jobs</source>
        <translation>Jobs anderer Benutzer</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Hidden, so that lists and findings are incomplete</source>
        <translation>Verborgen, daher sind Listen und Befunde unvollständig</translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation>Accounting</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>None; the history of jobs comes from polling</source>
        <translation>Keines; der Jobverlauf stammt aus den Abfragen</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>The same as this computer&apos;s</source>
        <translation>Wie auf diesem Rechner</translation>
    </message>
    <message>
        <source>Version %1 on %2 differs from the scheduler&apos;s %3.</source>
        <translation>Version %1 auf %2 weicht von der Version %3 des Schedulers ab.</translation>
    </message>
    <message>
        <source>No node reports a version other than the scheduler&apos;s.</source>
        <translation>Kein Knoten meldet eine andere Version als der Scheduler.</translation>
    </message>
    <message>
        <source>The practice cluster is built in. It can be reset, but not removed.</source>
        <translation>Der Übungscluster ist fest eingebaut. Er lässt sich zurücksetzen, aber nicht entfernen.</translation>
    </message>
    <message>
        <source>Operation %1 on %2 is unfinished, and may be holding nodes offline.</source>
        <translation>Vorgang %1 auf %2 ist nicht abgeschlossen und hält möglicherweise Knoten offline.</translation>
    </message>
    <message>
        <source>The scaling groups cannot be read. %1</source>
        <translation>Die Skalierungsgruppen können nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>The log is usually %1.</source>
        <translation>Das Log liegt meist unter %1.</translation>
    </message>
    <message>
        <source>Only the log was read. The live cluster shows whether a blamed job has started, and which nodes have load.</source>
        <translation>Nur das Log wurde gelesen. Der laufende Cluster zeigt, ob ein beschuldigter Job gestartet ist und welche Knoten Last haben.</translation>
    </message>
    <message>
        <source>%1 has no process %2. It may have ended.</source>
        <translation>Auf %1 gibt es keinen Prozess %2. Er ist möglicherweise schon beendet.</translation>
    </message>
    <message>
        <source>%1 has a job, and the process may be that job&apos;s.</source>
        <translation>%1 hat einen Job, und der Prozess könnte zu diesem Job gehören.</translation>
    </message>
    <message>
        <source>Drain the node, and look again when it is empty.</source>
        <translation>Leeren Sie den Knoten und sehen Sie erneut nach, wenn er leer ist.</translation>
    </message>
    <message>
        <source>No deferred job has the id %1.</source>
        <translation>Kein zurückgestellter Job hat die ID %1.</translation>
    </message>
    <message>
        <source>drain %1</source>
        <translation>Leeren von %1</translation>
    </message>
    <message>
        <source>end process %1 on %2</source>
        <translation>Beenden von Prozess %1 auf %2</translation>
    </message>
    <message>
        <source>release %1</source>
        <translation>Freigeben von %1</translation>
    </message>
    <message>
        <source>Name a node to drain, a process to end, or a job to release.</source>
        <translation>Nennen Sie einen Knoten zum Leeren, einen Prozess zum Beenden oder einen Job zum Freigeben.</translation>
    </message>
    <message>
        <source>“%1” was interrupted, and may have left things changed.</source>
        <translation>„%1“ wurde unterbrochen und hat möglicherweise Änderungen hinterlassen.</translation>
    </message>
    <message>
        <source>Started %1 by %2.</source>
        <translation>Gestartet am %1 von %2.</translation>
    </message>
    <message>
        <source>“%1” is not a factor with a weight.</source>
        <translation>„%1“ ist kein Faktor mit Gewicht.</translation>
    </message>
    <message>
        <source>Job %1 is no longer waiting.</source>
        <translation>Job %1 wartet nicht mehr.</translation>
    </message>
    <message>
        <source>Give job %1 the nice value %2</source>
        <translation>Job %1 den Nice-Wert %2 geben</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 has waited for %4.</source>
        <translation>Job %1 (%2) von %3 wartet seit %4.</translation>
    </message>
    <message>
        <source>The scheduler expects it to start at %1.</source>
        <translation>Der Scheduler erwartet seinen Start am %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>It happened on %1.</source>
        <translation>Das geschah auf %1.</translation>
    </message>
    <message>
        <source>The owner must release it.</source>
        <translation>Der Eigentümer muss ihn freigeben.</translation>
    </message>
    <message>
        <source>An administrator can clear it, once the cause is gone.</source>
        <translation>Ein Administrator kann ihn zurücksetzen, sobald die Ursache behoben ist.</translation>
    </message>
    <message>
        <source>Clear nothing</source>
        <translation>Nichts zurücksetzen</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Fehler von %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Still waiting (%1): %2</source>
        <translation>Noch wartend (%1): %2</translation>
    </message>
    <message>
        <source>Failed again (%1): %2</source>
        <translation>Erneut fehlgeschlagen (%1): %2</translation>
    </message>
    <message>
        <source>On the head node, %1 can now use %2.</source>
        <translation>Auf dem Head-Node kann %1 jetzt auf %2 zugreifen.</translation>
    </message>
    <message>
        <source>%1 is still missing on the head node.</source>
        <translation>%1 fehlt auf dem Head-Node weiterhin.</translation>
    </message>
    <message>
        <source>%1 exists, but %2 may not use it.</source>
        <translation>%1 existiert, aber %2 darf nicht darauf zugreifen.</translation>
    </message>
    <message>
        <source>%1 exists on the head node. Only root can check whether %2 may use it.</source>
        <translation>%1 existiert auf dem Head-Node. Nur root kann prüfen, ob %2 darauf zugreifen darf.</translation>
    </message>
    <message>
        <source>%1 could not be checked from the head node.</source>
        <translation>%1 konnte vom Head-Node aus nicht geprüft werden.</translation>
    </message>
    <message>
        <source>%1 is still out of service (%2).</source>
        <translation>%1 ist weiterhin außer Betrieb (%2).</translation>
    </message>
    <message>
        <source>Jobs that need such a node will wait.</source>
        <translation>Jobs, die einen solchen Knoten brauchen, werden warten.</translation>
    </message>
    <message>
        <source>%1 answers, but only a job can show whether it starts jobs again.</source>
        <translation>%1 antwortet, aber nur ein Job kann zeigen, ob dort wieder Jobs starten.</translation>
    </message>
    <message>
        <source>The queue went into error when a job could not be started</source>
        <translation>Die Queue ging in den Fehlerzustand, als ein Job nicht gestartet werden konnte</translation>
    </message>
    <message>
        <source>A folder is missing</source>
        <translation>Ein Ordner fehlt</translation>
    </message>
    <message>
        <source>The folder %1 is missing</source>
        <translation>Der Ordner %1 fehlt</translation>
    </message>
    <message>
        <source>A permission is missing</source>
        <translation>Eine Berechtigung fehlt</translation>
    </message>
    <message>
        <source>%1 may not use %2</source>
        <translation>%1 darf nicht auf %2 zugreifen</translation>
    </message>
    <message>
        <source>The job&apos;s shell or program is missing</source>
        <translation>Die Shell oder das Programm des Jobs fehlt</translation>
    </message>
    <message>
        <source>The job could not be launched, as when a prolog fails</source>
        <translation>Der Job konnte nicht gestartet werden, etwa wegen eines fehlgeschlagenen Prologs</translation>
    </message>
    <message>
        <source>The job could not be started, and is deferred</source>
        <translation>Der Job konnte nicht gestartet werden und ist zurückgestellt</translation>
    </message>
    <message>
        <source>The scheduler has given up starting the job, and holds it</source>
        <translation>Der Scheduler hat den Start des Jobs aufgegeben und hält ihn zurück</translation>
    </message>
    <message>
        <source>The job&apos;s own work failed</source>
        <translation>Die eigentliche Arbeit des Jobs ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The job was requeued and held</source>
        <translation>Der Job wurde neu eingereiht und zurückgehalten</translation>
    </message>
    <message>
        <source>The scheduler has stopped the job</source>
        <translation>Der Scheduler hat den Job gestoppt</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>No node is held by an operation “%1” of another workstation.</source>
        <translation>Kein Knoten wird von einem Vorgang „%1“ eines anderen Arbeitsplatzes offline gehalten.</translation>
    </message>
    <message>
        <source>Restore what another workstation left</source>
        <translation>Zurücknehmen, was ein anderer Arbeitsplatz hinterlassen hat</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 zurückhalten</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>Requeue %1</source>
        <translation>%1 neu einreihen</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>%1 abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of %1.</source>
        <translation>
            <numerusform>%Ln Job von %1.</numerusform>
            <numerusform>%Ln Jobs von %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ends %Ln running job(s), with %L1 core-hours of work so far.</source>
        <translation>
            <numerusform>Das beendet %Ln laufenden Job mit bisher %L1 Kernstunden Arbeit.</numerusform>
            <numerusform>Das beendet %Ln laufende Jobs mit bisher %L1 Kernstunden Arbeit.</numerusform>
        </translation>
    </message>
    <message>
        <source>No jobs were named.</source>
        <translation>Es wurden keine Jobs genannt.</translation>
    </message>
    <message>
        <source>The value must be from %L1 to %L2.</source>
        <translation>Der Wert muss zwischen %L1 und %L2 liegen.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>The cluster has no queue named %1.</source>
        <translation>Der Cluster hat keine Queue namens %1.</translation>
    </message>
    <message>
        <source>%1 is open already.</source>
        <translation>%1 ist bereits offen.</translation>
    </message>
    <message>
        <source>%1 is not open, and is left as it is.</source>
        <translation>%1 ist nicht offen und bleibt unverändert.</translation>
    </message>
    <message>
        <source>The accounting cannot be read, so these are only the jobs imported earlier or seen by polling. %1</source>
        <translation>Das Accounting kann nicht gelesen werden, daher sind dies nur die früher importierten oder bei Abfragen gesehenen Jobs. %1</translation>
    </message>
    <message>
        <source>, in %1</source>
        <translation>, in %1</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>Nicht aufgeführt</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>The cluster was not observed at %1.</source>
        <translation>Der Cluster wurde am %1 nicht beobachtet.</translation>
    </message>
    <message>
        <source>%1, set by %2</source>
        <translation>%1, gesetzt von %2</translation>
    </message>
    <message>
        <source>Not observed until %1</source>
        <translation>Nicht beobachtet bis %1</translation>
    </message>
    <message>
        <source>Operation %1 by %2: %3. %4.</source>
        <translation>Vorgang %1 von %2: %3. %4.</translation>
    </message>
    <message>
        <source>No nodes were named.</source>
        <translation>Es wurden keine Knoten genannt.</translation>
    </message>
    <message>
        <source>The cluster has no node named %1.</source>
        <translation>Der Cluster hat keinen Knoten namens %1.</translation>
    </message>
    <message>
        <source>Its nodes are %1.</source>
        <translation>Seine Knoten sind %1.</translation>
    </message>
    <message>
        <source>A reason may have at most %1 characters.</source>
        <translation>Ein Grund darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Take %1 offline</source>
        <translation>%1 offline nehmen</translation>
    </message>
    <message>
        <source>Jobs that are running on %1 will finish undisturbed.</source>
        <translation>Jobs, die auf %1 laufen, laufen ungestört zu Ende.</translation>
    </message>
    <message>
        <source>Bring %1 online</source>
        <translation>%1 online nehmen</translation>
    </message>
    <message>
        <source>Run “%1” on %2</source>
        <translation>„%1“ auf %2 ausführen</translation>
    </message>
    <message>
        <source>ClusterDeck cannot tell what this command changes, and cannot undo it.</source>
        <translation>ClusterDeck kann nicht erkennen, was dieser Befehl ändert, und kann ihn nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>„%1“ hat nicht die Form NAME=VALUE.</translation>
    </message>
    <message>
        <source>To remove a threshold, give the value none.</source>
        <translation>Um einen Schwellwert zu entfernen, geben Sie den Wert none an.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>Set %1 on %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Reverting will disable the instances again. To keep them enabled, enable them separately.</source>
        <translation>Das Zurücknehmen deaktiviert die Instanzen wieder. Sollen sie aktiviert bleiben, aktivieren Sie sie gesondert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in error will not start until cleared.</source>
        <translation>
            <numerusform>%Ln Job im Fehlerzustand startet erst, wenn er zurückgesetzt wird.</numerusform>
            <numerusform>%Ln Jobs im Fehlerzustand starten erst, wenn sie zurückgesetzt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Load per core</source>
        <translation>Last je Kern</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Node availability</source>
        <translation>Knotenverfügbarkeit</translation>
    </message>
    <message>
        <source>Job throughput</source>
        <translation>Jobdurchsatz</translation>
    </message>
    <message>
        <source>Wait and turnaround</source>
        <translation>Warten, Durchlauf</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Autoscaling cost</source>
        <translation>Autoscaling-Kosten</translation>
    </message>
    <message>
        <source>Changes made</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Audit-Trail</translation>
    </message>
    <message>
        <source>Incident report</source>
        <translation>Vorfallbericht</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>This report cannot be grouped by %1.</source>
        <translation>Dieser Bericht lässt sich nicht nach %1 gruppieren.</translation>
    </message>
    <message>
        <source>A report by hour covers at most a month.</source>
        <translation>Ein Bericht nach Stunden umfasst höchstens einen Monat.</translation>
    </message>
    <message>
        <source>The cluster could not be read, so this shows only what was recorded earlier. %1</source>
        <translation>Der Cluster konnte nicht gelesen werden, daher steht hier nur, was früher aufgezeichnet wurde. %1</translation>
    </message>
    <message>
        <source>The report is attached.</source>
        <translation>Der Bericht ist angehängt.</translation>
    </message>
    <message>
        <source>“%1” is not a mail address.</source>
        <translation>„%1“ ist keine Mailadresse.</translation>
    </message>
    <message>
        <source>Write it like ops@example.org, without a name.</source>
        <translation>Beispiel: ops@example.org, ohne Namen.</translation>
    </message>
    <message>
        <source>“%1” is not a host name.</source>
        <translation>„%1“ ist kein Hostname.</translation>
    </message>
    <message>
        <source>A password is never sent without TLS.</source>
        <translation>Ein Passwort wird nie ohne TLS gesendet.</translation>
    </message>
    <message>
        <source>An incident report cannot be scheduled.</source>
        <translation>Ein Vorfallbericht lässt sich nicht einplanen.</translation>
    </message>
    <message>
        <source>The day or the time is wrong.</source>
        <translation>Der Tag oder die Uhrzeit ist falsch.</translation>
    </message>
    <message>
        <source>Give either a folder or mail addresses.</source>
        <translation>Geben Sie entweder einen Ordner oder Mailadressen an.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>Each day</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Each %1</source>
        <translation>Jeden %1</translation>
    </message>
    <message>
        <source>Day %1 of each month</source>
        <translation>Am %1. jedes Monats</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%1 um %2 (%3)</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Noch nicht gelaufen</translation>
    </message>
    <message>
        <source>Delivered %1</source>
        <translation>Zugestellt am %1</translation>
    </message>
    <message>
        <source>Failed %1, and will be tried again: %2</source>
        <translation>Fehlgeschlagen am %1, wird erneut versucht: %2</translation>
    </message>
    <message>
        <source>Sent %1 to %2</source>
        <translation>%1 an %2 gesendet</translation>
    </message>
    <message>
        <source>The mail password was refused, and is not sent again.</source>
        <translation>Das Mail-Passwort wurde abgelehnt und wird nicht erneut gesendet.</translation>
    </message>
    <message>
        <source>Change the password file, or save the mail settings again.</source>
        <translation>Ändern Sie die Passwortdatei oder speichern Sie die Mail-Einstellungen erneut.</translation>
    </message>
    <message>
        <source>Schedule %1: %2</source>
        <translation>Zeitplan %1: %2</translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>Zeitlimit erreicht</translation>
    </message>
    <message>
        <source>Ran out of memory</source>
        <translation>Speicher erschöpft</translation>
    </message>
    <message>
        <source>A node failed</source>
        <translation>Knotenausfall</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>Neu eingereiht</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>No accounting has been read, so this has only the jobs that polls saw running.</source>
        <translation>Es wurde kein Accounting gelesen, daher stehen hier nur Jobs, die bei Abfragen als laufend gesehen wurden.</translation>
    </message>
    <message>
        <source>The accounting covers only the time from %1 to %2.</source>
        <translation>Das Accounting deckt nur die Zeit von %1 bis %2 ab.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Im Zeitverlauf</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Nach Account</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>Nach Ursache</translation>
    </message>
    <message>
        <source>By node</source>
        <translation>Nach Knoten</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>%1, by hour</source>
        <translation>%1, je Stunde</translation>
    </message>
    <message>
        <source>%1, by day</source>
        <translation>%1, je Tag</translation>
    </message>
    <message>
        <source>There are no such jobs in this period.</source>
        <translation>In diesem Zeitraum gibt es keine solchen Jobs.</translation>
    </message>
    <message>
        <source>Jobs ended</source>
        <translation>Beendete Jobs</translation>
    </message>
    <message>
        <source>Core-hours</source>
        <translation>Kernstunden</translation>
    </message>
    <message>
        <source>A job, or a task of an array, counts when it ends. Its core-hours count when they are used.</source>
        <translation>Ein Job oder ein Task eines Arrays zählt, wenn er endet. Seine Kernstunden zählen, wenn sie verbraucht werden.</translation>
    </message>
    <message>
        <source>Jobs that ended</source>
        <translation>Beendete Jobs</translation>
    </message>
    <message>
        <source>Jobs started</source>
        <translation>Gestartete Jobs</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Mittlere Wartezeit</translation>
    </message>
    <message>
        <source>Mean turnaround</source>
        <translation>Mittlere Durchlaufzeit</translation>
    </message>
    <message>
        <source>Waited over 1 min</source>
        <translation>Wartezeit über 1 min</translation>
    </message>
    <message>
        <source>Waited over 1 h</source>
        <translation>Wartezeit über 1 h</translation>
    </message>
    <message>
        <source>Waited over 1 d</source>
        <translation>Wartezeit über 1 d</translation>
    </message>
    <message>
        <source>Mean minutes</source>
        <translation>Minuten im Mittel</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Turnaround</source>
        <translation>Durchlaufzeit</translation>
    </message>
    <message>
        <source>Jobs that ran</source>
        <translation>Gelaufene Jobs</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Most core-hours</source>
        <translation>Meiste Kernstunden</translation>
    </message>
    <message>
        <source>Jobs failed</source>
        <translation>Fehlgeschlagene Jobs</translation>
    </message>
    <message>
        <source>Core-hours lost</source>
        <translation>Verlorene Kernstunden</translation>
    </message>
    <message>
        <source>Most failures</source>
        <translation>Meiste Fehlschläge</translation>
    </message>
    <message>
        <source>The mail cannot be sent through %1: %2</source>
        <translation>Die Mail kann nicht über %1 gesendet werden: %2</translation>
    </message>
    <message>
        <source>Check the mail settings.</source>
        <translation>Prüfen Sie die Mail-Einstellungen.</translation>
    </message>
    <message>
        <source>Nodes that were out of service</source>
        <translation>Knoten, die außer Betrieb waren</translation>
    </message>
    <message>
        <source>Hours out</source>
        <translation>Ausfallstunden</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>No node was seen out of service.</source>
        <translation>Kein Knoten wurde außer Betrieb gesehen.</translation>
    </message>
    <message>
        <source>Core-hours used</source>
        <translation>Genutzte Kernstunden</translation>
    </message>
    <message>
        <source>Cores in service</source>
        <translation>Kerne in Betrieb</translation>
    </message>
    <message>
        <source>Jobs waiting</source>
        <translation>Wartende Jobs</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Node-hours out</source>
        <translation>Knoten-Ausfallstunden</translation>
    </message>
    <message>
        <source>Nodes affected</source>
        <translation>Betroffene Knoten</translation>
    </message>
    <message>
        <source>Nodes out of service</source>
        <translation>Knoten außer Betrieb</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Node-hours</source>
        <translation>Knotenstunden</translation>
    </message>
    <message>
        <source>Idle node-hours</source>
        <translation>Knotenstunden im Leerlauf</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Cost while idle</source>
        <translation>Kosten im Leerlauf</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Nach Gruppe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>No scaling group was seen in this period.</source>
        <translation>In diesem Zeitraum wurde keine Skalierungsgruppe gesehen.</translation>
    </message>
    <message>
        <source>To see costs, give the price of a node in the autoscaling settings.</source>
        <translation>Um Kosten zu sehen, geben Sie in den Autoscaling-Einstellungen den Preis eines Knotens an.</translation>
    </message>
    <message>
        <source>Nodes of the scaling groups</source>
        <translation>Knoten der Skalierungsgruppen</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Vorgänge</translation>
    </message>
    <message>
        <source>Undone since</source>
        <translation>Seither rückgängig gemacht</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht abgeschlossen</translation>
    </message>
    <message>
        <source>These are the changes made through ClusterDeck on this workstation, and no others.</source>
        <translation>Dies sind ausschließlich die Änderungen, die an diesem Arbeitsplatz mit ClusterDeck ausgeführt wurden.</translation>
    </message>
    <message>
        <source>Probes among %1</source>
        <translation>Proben unter %1</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>No probe was made.</source>
        <translation>Es wurde keine Probe ausgeführt.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Nothing was changed in this period.</source>
        <translation>In diesem Zeitraum wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Every command sent</source>
        <translation>Alle gesendeten Befehle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Undone by operation %1</source>
        <translation>Rückgängig gemacht durch Vorgang %1</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Hergang</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Left changed</source>
        <translation>Bleibende Änderungen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>No command was sent.</source>
        <translation>Es wurde kein Befehl gesendet.</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1 (s)</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>ClusterDeck · page %1 of %2</source>
        <translation>ClusterDeck · Seite %1 von %2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Every node is in service.</source>
        <translation>Alle Knoten sind in Betrieb.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>Offene Befunde</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>The diagnosis found nothing wrong.</source>
        <translation>Die Diagnose hat kein Problem gefunden.</translation>
    </message>
    <message>
        <source>No diagnosis has been made.</source>
        <translation>Es wurde keine Diagnose ausgeführt.</translation>
    </message>
    <message>
        <source>%1 has never been read, so there is nothing to report.</source>
        <translation>%1 wurde noch nie gelesen, daher gibt es nichts zu berichten.</translation>
    </message>
    <message>
        <source>Jobs running</source>
        <translation>Laufende Jobs</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>A timer cannot use a folder with a line break in its name.</source>
        <translation>Ein Timer kann keinen Ordner verwenden, dessen Name einen Zeilenumbruch enthält.</translation>
    </message>
    <message>
        <source>This computer has neither a systemd user session nor cron.</source>
        <translation>Dieser Rechner hat weder eine systemd-Benutzersitzung noch cron.</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>%1 kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>AWS has no group named %1 in %2.</source>
        <translation>AWS hat in %2 keine Gruppe namens %1.</translation>
    </message>
    <message>
        <source>AWS has no safe command for this: %1</source>
        <translation>AWS hat dafür keinen sicheren Befehl: %1</translation>
    </message>
    <message>
        <source>The output of aws cannot be read.</source>
        <translation>Die Ausgabe von aws kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Check that aws on the head node is Amazon&apos;s own, and not a wrapper.</source>
        <translation>Prüfen Sie, ob aws auf dem Head-Node das Original von Amazon ist und kein Wrapper.</translation>
    </message>
    <message>
        <source>AWS is limiting the requests of this account. Try again in a minute.</source>
        <translation>AWS drosselt die Anfragen dieses Kontos. Versuchen Sie es in einer Minute erneut.</translation>
    </message>
    <message>
        <source>The AWS credentials on the head node are missing or have expired. Renew them there, for example with “aws sso login”, and try again.</source>
        <translation>Die AWS-Anmeldedaten auf dem Head-Node fehlen oder sind abgelaufen. Erneuern Sie sie dort, etwa mit „aws sso login“, und versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>The head node&apos;s AWS identity needs the permission that the message names.</source>
        <translation>Die AWS-Identität des Head-Nodes braucht die in der Meldung genannte Berechtigung.</translation>
    </message>
    <message>
        <source>Check the region and the endpoint, and that the head node can reach AWS.</source>
        <translation>Prüfen Sie Region und Endpunkt und ob der Head-Node AWS erreichen kann.</translation>
    </message>
    <message>
        <source>HPC Pack grow and shrink</source>
        <translation>Grow/Shrink von HPC Pack</translation>
    </message>
    <message>
        <source>Look under Operations, AzureOperations, in HPC Cluster Manager.</source>
        <translation>Sehen Sie im HPC Cluster Manager unter Operations, AzureOperations nach.</translation>
    </message>
    <message>
        <source>Look at the cluster property ExcludeNodeGroups.</source>
        <translation>Prüfen Sie die Clustereigenschaft ExcludeNodeGroups.</translation>
    </message>
    <message>
        <source>Nodes are checked every %1, so the idle time becomes %2.</source>
        <translation>Die Knoten werden alle %1 geprüft, daher ergibt sich eine Leerlaufzeit von %2.</translation>
    </message>
    <message>
        <source>A group cannot have %1.</source>
        <translation>Für eine Gruppe nicht möglich: %1.</translation>
    </message>
    <message>
        <source>The desired capacity must lie between the minimum and the maximum.</source>
        <translation>Die Sollkapazität muss zwischen Minimum und Maximum liegen.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Matches no node</source>
        <translation>Passt zu keinem Knoten</translation>
    </message>
    <message>
        <source>minimum %1, desired %2, maximum %3</source>
        <translation>Minimum %1, Soll %2, Maximum %3</translation>
    </message>
    <message>
        <source>%1 to %2 nodes, idle time %3</source>
        <translation>%1 bis %2 Knoten, Leerlaufzeit %3</translation>
    </message>
    <message>
        <source>%1 to %2 nodes, idle until %3</source>
        <translation>%1 bis %2 Knoten, Leerlauf bis %3</translation>
    </message>
    <message>
        <source>the billing hour ends</source>
        <translation>zum Ende der Abrechnungsstunde</translation>
    </message>
    <message>
        <source>%1; %2 up.</source>
        <translation>%1; %2 eingeschaltet.</translation>
    </message>
    <message>
        <source>Suspended: %1.</source>
        <translation>Ausgesetzt: %1.</translation>
    </message>
    <message>
        <source>No scaling group was found on this cluster.</source>
        <translation>Auf diesem Cluster wurde keine Skalierungsgruppe gefunden.</translation>
    </message>
    <message>
        <source>For AWS, give the region in the autoscaling settings (“autoscale setup”).</source>
        <translation>Geben Sie für AWS die Region in den Autoscaling-Einstellungen an („autoscale setup“).</translation>
    </message>
    <message>
        <source>Name the group.</source>
        <translation>Nennen Sie die Gruppe.</translation>
    </message>
    <message>
        <source>There is no scaling group named “%1”.</source>
        <translation>Es gibt keine Skalierungsgruppe namens „%1“.</translation>
    </message>
    <message>
        <source>The groups are: %1.</source>
        <translation>Die Gruppen sind: %1.</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 läuft nicht.</translation>
    </message>
    <message>
        <source>Make the node&apos;s name resolve on the head node, or give the instance that name as its Name tag.</source>
        <translation>Sorgen Sie dafür, dass der Head-Node den Knotennamen auflösen kann, oder geben Sie der Instanz diesen Namen im Tag Name.</translation>
    </message>
    <message>
        <source>%1 is protected from scale-in.</source>
        <translation>%1 ist vor Scale-in geschützt.</translation>
    </message>
    <message>
        <source>%1 is excluded from power saving.</source>
        <translation>%1 ist vom Energiesparen ausgenommen.</translation>
    </message>
    <message>
        <source>This would leave the zones of %1 unbalanced, and AWS would then replace nodes of its own choice, busy or not.</source>
        <translation>Die Zonen von %1 wären danach unausgeglichen, und AWS würde Knoten eigener Wahl ersetzen, ob belegt oder nicht.</translation>
    </message>
    <message>
        <source>Retire nodes of the fullest zone, or suspend the group&apos;s AZRebalance process first.</source>
        <translation>Legen Sie Knoten der vollsten Zone still oder setzen Sie zuerst den Prozess AZRebalance der Gruppe aus.</translation>
    </message>
    <message>
        <source>Take nodes offline and retire them by name when their jobs have finished.</source>
        <translation>Nehmen Sie Knoten offline und legen Sie sie namentlich still, wenn ihre Jobs beendet sind.</translation>
    </message>
    <message>
        <source>No setting stays within a budget of %1. The cheapest is: %2.</source>
        <translation>Keine Einstellung bleibt im Budget (%1). Die günstigste ist: %2.</translation>
    </message>
    <message>
        <source>No setting keeps the wait within %1. The fastest is: %2.</source>
        <translation>Keine Einstellung hält die Wartezeit bei höchstens %1. Die schnellste ist: %2.</translation>
    </message>
    <message>
        <source>The history covers less than a week, so the costs for 30 days are a rough guess.</source>
        <translation>Der Verlauf umfasst weniger als eine Woche, daher sind die Kosten für 30 Tage nur grob geschätzt.</translation>
    </message>
    <message>
        <source>Each started hour of a node is billed in full.</source>
        <translation>Jede angefangene Stunde eines Knotens wird voll berechnet.</translation>
    </message>
    <message>
        <source>Nodes are billed by the second, for at least a minute.</source>
        <translation>Knoten werden sekundengenau abgerechnet, mindestens aber eine Minute.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) never ran, and count(s) as no demand.</source>
        <translation>
            <numerusform>%Ln Job ist nie gelaufen und zählt nicht als Bedarf.</numerusform>
            <numerusform>%Ln Jobs sind nie gelaufen und zählen nicht als Bedarf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) ran on nodes outside the group, and count(s) as no demand.</source>
        <translation>
            <numerusform>%Ln Job lief auf Knoten außerhalb der Gruppe und zählt nicht als Bedarf.</numerusform>
            <numerusform>%Ln Jobs liefen auf Knoten außerhalb der Gruppe und zählen nicht als Bedarf.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2; 95% of jobs wait at most %3)</source>
        <translation>%1 (%2; 95 % der Jobs warten höchstens %3)</translation>
    </message>
    <message>
        <source>The history has no finished job that this group could have run.</source>
        <translation>Der Verlauf enthält keinen beendeten Job, den diese Gruppe hätte ausführen können.</translation>
    </message>
    <message>
        <source>Try more days, or other queues. Without accounting, jobs are recorded only while the console is open.</source>
        <translation>Versuchen Sie mehr Tage oder andere Queues. Ohne Accounting werden Jobs nur aufgezeichnet, solange die Konsole geöffnet ist.</translation>
    </message>
    <message>
        <source>Slurm power saving</source>
        <translation>Slurm-Energiesparmodus</translation>
    </message>
    <message>
        <source>Look for power_save errors in slurmctld&apos;s log, and check ResumeProgram, ResumeTimeout, SuspendProgram and SuspendRate. A node that is down returns with “scontrol update nodename=NODE state=resume”.</source>
        <translation>Suchen Sie im Log von slurmctld nach power_save-Fehlern und prüfen Sie ResumeProgram, ResumeTimeout, SuspendProgram und SuspendRate. Ein ausgefallener Knoten kehrt mit „scontrol update nodename=NODE state=resume“ zurück.</translation>
    </message>
    <message>
        <source>Look at SuspendExcNodes, SuspendExcParts and SuspendExcStates, and for a partition with SuspendTime=INFINITE, in slurm.conf.</source>
        <translation>Prüfen Sie in slurm.conf SuspendExcNodes, SuspendExcParts und SuspendExcStates und ob eine Partition SuspendTime=INFINITE hat.</translation>
    </message>
    <message>
        <source>Remove the SuspendExcNodes line.</source>
        <translation>Entfernen Sie die Zeile SuspendExcNodes.</translation>
    </message>
    <message numerus="yes">
        <source>Define %n more node(s), and add them to the partition&apos;s Nodes.</source>
        <translation>
            <numerusform>Definieren Sie %n weiteren Knoten und tragen Sie ihn bei Nodes der Partition ein.</numerusform>
            <numerusform>Definieren Sie %n weitere Knoten und tragen Sie sie bei Nodes der Partition ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>In slurm.conf, followed by “scontrol reconfigure”:</source>
        <translation>In slurm.conf, gefolgt von „scontrol reconfigure“:</translation>
    </message>
    <message>
        <source>To see them, add “cloud” to PrivateData in slurm.conf.</source>
        <translation>Um sie zu sehen, ergänzen Sie „cloud“ bei PrivateData in slurm.conf.</translation>
    </message>
    <message>
        <source>Grid Engine has no safe command for this: %1</source>
        <translation>Grid Engine hat dafür keinen sicheren Befehl: %1</translation>
    </message>
    <message>
        <source>waits for job %1</source>
        <translation>wartet auf Job %1</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>gone from the queue, but not in the accounting</source>
        <translation>nicht mehr in der Queue, aber nicht im Accounting</translation>
    </message>
    <message>
        <source>On Grid Engine, a probe job cannot hold several chosen hosts.</source>
        <translation>Bei Grid Engine kann ein Probe-Job nicht mehrere ausgewählte Hosts belegen.</translation>
    </message>
    <message>
        <source>Grid Engine has no nice value. Change the job&apos;s priority instead.</source>
        <translation>Grid Engine hat keinen Nice-Wert. Ändern Sie stattdessen die Priorität des Jobs.</translation>
    </message>
    <message>
        <source>The Grid Engine master does not answer: %1</source>
        <translation>Der Grid-Engine-Master antwortet nicht: %1</translation>
    </message>
    <message>
        <source>Check that sge_qmaster is running.</source>
        <translation>Prüfen Sie, ob sge_qmaster läuft.</translation>
    </message>
    <message>
        <source>Changes need a Grid Engine manager on an administration host. Connect as one, or set the cluster up to use sudo.</source>
        <translation>Änderungen erfordern einen Grid-Engine-Manager auf einem Administrationshost. Verbinden Sie sich als solcher oder richten Sie den Cluster für sudo ein.</translation>
    </message>
    <message>
        <source>Give the cluster a set-up line that reads the cell&apos;s settings.sh.</source>
        <translation>Geben Sie dem Cluster eine Setup-Zeile, die die settings.sh der Zelle einliest.</translation>
    </message>
    <message>
        <source>The Grid Engine master does not answer.</source>
        <translation>Der Grid-Engine-Master antwortet nicht.</translation>
    </message>
    <message>
        <source>Grid Engine&apos;s XML cannot be read: %1</source>
        <translation>Das XML von Grid Engine kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Check that qstat and qhost on the head node are Grid Engine&apos;s own.</source>
        <translation>Prüfen Sie, ob qstat und qhost auf dem Head-Node die von Grid Engine sind.</translation>
    </message>
    <message>
        <source>The set-up line failed: %1</source>
        <translation>Die Setup-Zeile ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>HPC Pack brings a node back online only once its jobs have left it.</source>
        <translation>HPC Pack nimmt einen Knoten erst wieder online, wenn seine Jobs ihn verlassen haben.</translation>
    </message>
    <message>
        <source>Processes can be listed only on Unix nodes.</source>
        <translation>Prozesse lassen sich nur auf Unix-Knoten auflisten.</translation>
    </message>
    <message>
        <source>HPC Pack requeues only jobs that have failed. Clear Job Errors does that.</source>
        <translation>HPC Pack reiht nur fehlgeschlagene Jobs neu ein. Das erledigt „Jobfehler zurücksetzen“.</translation>
    </message>
    <message>
        <source>A job template cannot be closed.</source>
        <translation>Eine Jobvorlage lässt sich nicht schließen.</translation>
    </message>
    <message>
        <source>HPC Pack has no nice value.</source>
        <translation>HPC Pack hat keinen Nice-Wert.</translation>
    </message>
    <message>
        <source>HPC Pack keeps no output of this job. Its tasks may write to files.</source>
        <translation>HPC Pack speichert keine Ausgabe dieses Jobs. Seine Tasks schreiben möglicherweise in Dateien.</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Task %1</translation>
    </message>
    <message>
        <source>A higher priority goes first. Normal is 2000.</source>
        <translation>Die höhere Priorität kommt zuerst. Normal ist 2000.</translation>
    </message>
    <message>
        <source>HPC Pack has no safe command for this: %1</source>
        <translation>HPC Pack hat dafür keinen sicheren Befehl: %1</translation>
    </message>
    <message>
        <source>HPC Pack says: %1</source>
        <translation>HPC Pack meldet: %1</translation>
    </message>
    <message>
        <source>Check that the HPC Job Scheduler and HPC Management services are running.</source>
        <translation>Prüfen Sie, ob die Dienste HPC Job Scheduler und HPC Management laufen.</translation>
    </message>
    <message>
        <source>Store the account&apos;s run-as password on the head node first, with “hpccred setcreds”.</source>
        <translation>Hinterlegen Sie zuerst mit „hpccred setcreds“ das Run-as-Passwort des Kontos auf dem Head-Node.</translation>
    </message>
    <message>
        <source>Connect as a cluster administrator.</source>
        <translation>Verbinden Sie sich als Clusteradministrator.</translation>
    </message>
    <message>
        <source>job template</source>
        <translation>Jobvorlage</translation>
    </message>
    <message>
        <source>In order, or sharing the cluster among all jobs</source>
        <translation>Der Reihe nach, oder alle Jobs teilen sich den Cluster</translation>
    </message>
    <message>
        <source>How much more a higher priority gets in Balanced mode</source>
        <translation>Wie viel mehr eine höhere Priorität im Modus Balanced erhält</translation>
    </message>
    <message>
        <source>Seconds between rounds of Balanced mode</source>
        <translation>Sekunden zwischen den Runden im Modus Balanced</translation>
    </message>
    <message>
        <source>Whether running jobs get more resources</source>
        <translation>Ob laufende Jobs mehr Ressourcen erhalten</translation>
    </message>
    <message>
        <source>Jobs considered for backfill; 0 is none and -1 all</source>
        <translation>Für Backfill betrachtete Jobs; 0 heißt keine, -1 alle</translation>
    </message>
    <message>
        <source>Reruns of a job after a node&apos;s failure</source>
        <translation>Wiederholungen eines Jobs nach einem Knotenausfall</translation>
    </message>
    <message>
        <source>Reruns of a task after a node&apos;s failure</source>
        <translation>Wiederholungen eines Tasks nach einem Knotenausfall</translation>
    </message>
    <message>
        <source>Whether cloud nodes are started and stopped</source>
        <translation>Ob Cloud-Knoten gestartet und gestoppt werden</translation>
    </message>
    <message>
        <source>Queued tasks that make the cluster grow</source>
        <translation>Wartende Tasks, ab denen der Cluster wächst</translation>
    </message>
    <message>
        <source>Minutes between checks for growing</source>
        <translation>Minuten zwischen Prüfungen auf Vergrößern</translation>
    </message>
    <message>
        <source>Minutes between checks for shrinking</source>
        <translation>Minuten zwischen Prüfungen auf Verkleinern</translation>
    </message>
    <message>
        <source>Checks in a row that a node must be idle</source>
        <translation>Prüfungen in Folge, bei denen ein Knoten frei sein muss</translation>
    </message>
    <message>
        <source>A template&apos;s limits are checked when a job is submitted, so jobs like those listed would be refused from now on. The template is exported and imported again.</source>
        <translation>Die Limits einer Vorlage werden beim Einreichen eines Jobs geprüft; Jobs wie die aufgeführten würden daher künftig abgelehnt. Die Vorlage wird exportiert und wieder importiert.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is over %2 of %3</source>
        <translation>%1 liegt über %2 (%3)</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>„%1“ ist kein Wert für %2.</translation>
    </message>
    <message>
        <source>within the limits</source>
        <translation>innerhalb der Limits</translation>
    </message>
    <message>
        <source>Jobs or nodes over these limits: %L1.</source>
        <translation>Jobs oder Knoten über diesen Limits: %L1.</translation>
    </message>
    <message>
        <source>The cluster has no queue or group of settings named “%1”.</source>
        <translation>Der Cluster hat keine Queue und keine Einstellungsgruppe namens „%1“.</translation>
    </message>
    <message>
        <source>%1 has no “%2” that can be set here.</source>
        <translation>%1 hat kein „%2“, das sich hier setzen lässt.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Drained in Moab, but not in Torque</source>
        <translation>In Moab geleert, aber nicht in Torque</translation>
    </message>
    <message>
        <source>A priority that is set with “mjobctl -p” cannot be read back, so ClusterDeck sets none.</source>
        <translation>Eine mit „mjobctl -p“ gesetzte Priorität lässt sich nicht wieder auslesen, daher setzt ClusterDeck keine.</translation>
    </message>
    <message>
        <source>Moab has no safe command for this: %1</source>
        <translation>Moab hat dafür keinen sicheren Befehl: %1</translation>
    </message>
    <message>
        <source>Job %1 is left alone. %2</source>
        <translation>Job %1 wird nicht angetastet. %2</translation>
    </message>
    <message>
        <source>Some versions of Moab read an id with brackets as a pattern, which other jobs match. Do it by hand, as your version&apos;s manual says.</source>
        <translation>Manche Moab-Versionen lesen eine ID mit eckigen Klammern als Muster, auf das andere Jobs passen. Erledigen Sie das von Hand, wie im Handbuch Ihrer Version beschrieben.</translation>
    </message>
    <message>
        <source>Moab or Torque does not answer: %1</source>
        <translation>Moab oder Torque antwortet nicht: %1</translation>
    </message>
    <message>
        <source>Check that moab and pbs_server are running.</source>
        <translation>Prüfen Sie, ob moab und pbs_server laufen.</translation>
    </message>
    <message>
        <source>Jobs that run at once</source>
        <translation>Gleichzeitig laufende Jobs</translation>
    </message>
    <message>
        <source>Jobs of one user that run at once</source>
        <translation>Gleichzeitig laufende Jobs eines Benutzers</translation>
    </message>
    <message>
        <source>HH:MM:SS, or seconds</source>
        <translation>HH:MM:SS oder Sekunden</translation>
    </message>
    <message>
        <source>Nodes of one job</source>
        <translation>Knoten je Job</translation>
    </message>
    <message>
        <source>Whether allocations, measured use or either make a node full</source>
        <translation>Ob Zuteilungen, gemessene Nutzung oder eines von beiden einen Knoten als voll ausweisen</translation>
    </message>
    <message>
        <source>How far a busy node pushes a job&apos;s reservation back</source>
        <translation>Wie weit ein belegter Knoten die Reservierung eines Jobs verschiebt</translation>
    </message>
    <message>
        <source>The length of a deferral; 0 is off</source>
        <translation>Die Dauer einer Zurückstellung; 0 heißt aus</translation>
    </message>
    <message>
        <source>Deferrals before a batch hold</source>
        <translation>Zurückstellungen bis zu einem Batch-Hold</translation>
    </message>
    <message>
        <source>Moab forgets this when it restarts. To keep it, set the same in moab.cfg.</source>
        <translation>Moab vergisst das beim Neustart. Um es beizubehalten, setzen Sie dasselbe in moab.cfg.</translation>
    </message>
    <message>
        <source>The XML of Moab or Torque is missing or cut short.</source>
        <translation>Das XML von Moab oder Torque fehlt oder ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The node&apos;s list of processes cannot be read.</source>
        <translation>Die Prozessliste des Knotens kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Fairshare</translation>
    </message>
    <message>
        <source>Job size</source>
        <translation>Jobgröße</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Assoziation</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>Other resources</source>
        <translation>Andere Ressourcen</translation>
    </message>
    <message>
        <source>Nice</source>
        <translation>Nice</translation>
    </message>
    <message>
        <source>Set directly</source>
        <translation>Direkt gesetzt</translation>
    </message>
    <message>
        <source>Urgency</source>
        <translation>Dringlichkeit</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>POSIX priority</source>
        <translation>POSIX-Priorität</translation>
    </message>
    <message>
        <source>This version has no back end for “%1”.</source>
        <translation>Diese Version hat kein Backend für „%1“.</translation>
    </message>
    <message>
        <source>It supports: %1.</source>
        <translation>Sie unterstützt: %1.</translation>
    </message>
    <message>
        <source>The head node has the commands of several schedulers, and none answers.</source>
        <translation>Der Head-Node hat die Befehle mehrerer Scheduler, und keiner antwortet.</translation>
    </message>
    <message>
        <source>Check that the scheduler is running, or name it when you add the cluster.</source>
        <translation>Prüfen Sie, ob der Scheduler läuft, oder nennen Sie ihn beim Hinzufügen des Clusters.</translation>
    </message>
    <message>
        <source>The login worked, but the head node has no commands of a supported scheduler (%1).</source>
        <translation>Die Anmeldung war erfolgreich, aber der Head-Node hat keine Befehle eines unterstützten Schedulers (%1).</translation>
    </message>
    <message>
        <source>If they are not on the PATH, give the cluster a set-up line such as “module load slurm”.</source>
        <translation>Liegen sie nicht im PATH, geben Sie dem Cluster eine Setup-Zeile wie „module load slurm“.</translation>
    </message>
    <message>
        <source>UP; DOWN starts no jobs; DRAIN accepts none; INACTIVE does neither</source>
        <translation>UP; DOWN startet keine Jobs; DRAIN nimmt keine an; INACTIVE tut beides nicht</translation>
    </message>
    <message>
        <source>Minutes, H:MM:SS or D-HH:MM:SS, up to a year; or UNLIMITED</source>
        <translation>Minuten, H:MM:SS oder D-HH:MM:SS, bis zu einem Jahr; oder UNLIMITED</translation>
    </message>
    <message>
        <source>Nodes of one job, or UNLIMITED</source>
        <translation>Knoten je Job oder UNLIMITED</translation>
    </message>
    <message>
        <source>MiB, a size such as 64G, or UNLIMITED</source>
        <translation>MiB, eine Größe wie 64G oder UNLIMITED</translation>
    </message>
    <message>
        <source>NO, EXCLUSIVE, or YES:N or FORCE:N for N jobs on a core</source>
        <translation>NO, EXCLUSIVE, oder YES:N bzw. FORCE:N für N Jobs je Kern</translation>
    </message>
    <message>
        <source>A partition has no limit “%1” that can be set here.</source>
        <translation>Eine Partition hat kein Limit „%1“, das sich hier setzen lässt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting job(s)</source>
        <translation>
            <numerusform>%Ln wartender Job</numerusform>
            <numerusform>%Ln wartende Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Running jobs keep their time limits.</source>
        <translation>Laufende Jobs behalten ihre Zeitlimits.</translation>
    </message>
    <message>
        <source>Oversubscription changes how many jobs fit at once, not which may start.</source>
        <translation>Überbuchung ändert, wie viele Jobs zugleich passen, nicht, welche starten dürfen.</translation>
    </message>
    <message>
        <source>%1 will reject new jobs.</source>
        <translation>%1 wird neue Jobs ablehnen.</translation>
    </message>
    <message>
        <source>Slurm&apos;s limits hold for a whole partition, not for one node.</source>
        <translation>Die Limits von Slurm gelten für eine ganze Partition, nicht für einen Knoten.</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”.</source>
        <translation>Der Cluster hat keine Partition „%1“.</translation>
    </message>
    <message>
        <source>the partition is %1</source>
        <translation>die Partition ist %1</translation>
    </message>
    <message>
        <source>asks for %1, over the limit of %2</source>
        <translation>fordert %1 an, über dem Limit von %2</translation>
    </message>
    <message>
        <source>asks for unlimited time</source>
        <translation>fordert unbegrenzte Zeit an</translation>
    </message>
    <message>
        <source>needs %1, over the limit of %2</source>
        <translation>braucht %1, über dem Limit von %2</translation>
    </message>
    <message>
        <source>needs %1, under the minimum of %2</source>
        <translation>braucht %1, unter dem Minimum von %2</translation>
    </message>
    <message>
        <source>MinNodes would be above MaxNodes, so no job could start.</source>
        <translation>MinNodes läge über MaxNodes, sodass kein Job starten könnte.</translation>
    </message>
    <message>
        <source>The limits hold back %1.</source>
        <translation>Durch die Limits blockiert: %1.</translation>
    </message>
    <message>
        <source>This frees %1 and blocks %2. The limits still hold back %3.</source>
        <translation>Dadurch nicht mehr blockiert: %1. Neu blockiert: %2. Weiter durch die Limits blockiert: %3.</translation>
    </message>
    <message>
        <source>Slurm has no safe command for this: %1</source>
        <translation>Slurm hat dafür keinen sicheren Befehl: %1</translation>
    </message>
    <message>
        <source>QOS %1</source>
        <translation>QOS %1</translation>
    </message>
    <message>
        <source>account %1</source>
        <translation>Account %1</translation>
    </message>
    <message>
        <source>max(minimum nodes × %2 / %1, CPUs) / minutes / %2</source>
        <translation>max(Mindestknoten × %2 / %1, CPUs) / Minuten / %2</translation>
    </message>
    <message>
        <source>(minimum nodes / %1 + CPUs / %2) / 2</source>
        <translation>(Mindestknoten / %1 + CPUs / %2) / 2</translation>
    </message>
    <message>
        <source>Check that slurmdbd is running, and that the site allows a query over this many days.</source>
        <translation>Prüfen Sie, ob slurmdbd läuft und ob der Betreiber eine Abfrage über so viele Tage erlaubt.</translation>
    </message>
    <message>
        <source>The Slurm controller does not answer: %1</source>
        <translation>Der Slurm-Controller antwortet nicht: %1</translation>
    </message>
    <message>
        <source>Check that slurmctld is running, with “scontrol ping” on the head node.</source>
        <translation>Prüfen Sie mit „scontrol ping“ auf dem Head-Node, ob slurmctld läuft.</translation>
    </message>
    <message>
        <source>This needs root, the Slurm user or an accounting administrator. Connect as one, or set the cluster up to use sudo.</source>
        <translation>Das erfordert root, den Slurm-Benutzer oder einen Accounting-Administrator. Verbinden Sie sich als solcher oder richten Sie den Cluster für sudo ein.</translation>
    </message>
    <message>
        <source>The output of %1 cannot be read.</source>
        <translation>Die Ausgabe von %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Check that %1 on the head node is Slurm&apos;s own, and not a wrapper.</source>
        <translation>Prüfen Sie, ob %1 auf dem Head-Node das Original von Slurm ist und kein Wrapper.</translation>
    </message>
    <message>
        <source>%1 is not reported</source>
        <translation>%1 wird nicht gemeldet</translation>
    </message>
    <message>
        <source>a whole number, such as 8</source>
        <translation>eine ganze Zahl wie 8</translation>
    </message>
    <message>
        <source>a number with a decimal point, such as 1.75</source>
        <translation>eine Zahl mit Dezimalpunkt wie 1.75</translation>
    </message>
    <message>
        <source>a size, such as 512M or 1.5G</source>
        <translation>eine Größe wie 512M oder 1.5G</translation>
    </message>
    <message>
        <source>a time, such as 90 or 1:30:00</source>
        <translation>eine Zeit wie 90 oder 1:30:00</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be a threshold here.</source>
        <translation>%1 ist keine Zahl und kann hier daher kein Schwellwert sein.</translation>
    </message>
    <message>
        <source>Give %1.</source>
        <translation>Geben Sie %1 an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot(s)</source>
        <translation>
            <numerusform>%Ln Slot</numerusform>
            <numerusform>%Ln Slots</numerusform>
        </translation>
    </message>
    <message>
        <source>a: load alarm (%1)</source>
        <translation>a: Lastalarm (%1)</translation>
    </message>
    <message>
        <source>A: suspend alarm (%1)</source>
        <translation>A: Suspend-Alarm (%1)</translation>
    </message>
    <message>
        <source>open, %1 free</source>
        <translation>offen, %1 frei</translation>
    </message>
    <message>
        <source>Check the host, and start sge_execd on it.</source>
        <translation>Prüfen Sie den Host und starten Sie dort sge_execd.</translation>
    </message>
    <message>
        <source>In alarm: %1.</source>
        <translation>Im Alarm: %1.</translation>
    </message>
    <message>
        <source>This raises an alarm on %1.</source>
        <translation>Das löst auf %1 einen Alarm aus.</translation>
    </message>
    <message>
        <source>This would suspend jobs that are running on %1.</source>
        <translation>Das würde Jobs suspendieren, die auf %1 laufen.</translation>
    </message>
    <message>
        <source>Two host groups would override the same setting on %1, which then takes no jobs.</source>
        <translation>Zwei Hostgruppen würden auf %1 dieselbe Einstellung überschreiben; dort werden dann keine Jobs angenommen.</translation>
    </message>
    <message>
        <source>On each host</source>
        <translation>Auf jedem Host</translation>
    </message>
    <message>
        <source>A host can have at most %L1 slots.</source>
        <translation>Ein Host kann höchstens %L1 Slots haben.</translation>
    </message>
    <message>
        <source>The cluster has no resource for “%1”.</source>
        <translation>Der Cluster hat keine Ressource für „%1“.</translation>
    </message>
    <message>
        <source>%1 gets its own %2, copied from %3, and will not follow later changes there.</source>
        <translation>%1 erhält für %2 einen eigenen, von %3 kopierten Wert und folgt späteren Änderungen dort nicht mehr.</translation>
    </message>
    <message>
        <source>The override %1 [%2=%3] hides this change on %4. To change it there, edit %5.</source>
        <translation>Die Sondereinstellung %1 [%2=%3] verdeckt diese Änderung auf %4. Um den Wert dort zu ändern, bearbeiten Sie %5.</translation>
    </message>
    <message>
        <source>%1 cannot be read on the head node: %2</source>
        <translation>%1 kann auf dem Head-Node nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>The head node shows no file %1.</source>
        <translation>Auf dem Head-Node ist keine Datei %1 zu sehen.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>This account needs a sudo rule that runs %1 without a password.</source>
        <translation>Dieses Konto braucht eine sudo-Regel, die %1 ohne Passwort ausführt.</translation>
    </message>
    <message>
        <source>If %1 is not on the PATH, give the cluster a set-up line that puts it there.</source>
        <translation>Liegt %1 nicht im PATH, geben Sie dem Cluster eine Setup-Zeile, die dafür sorgt.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot keep the password: %1</source>
        <translation>Der Schlüsselbund des Systems kann das Passwort nicht speichern: %1</translation>
    </message>
    <message>
        <source>The head node&apos;s shell stopped before the command: %1</source>
        <translation>Die Shell des Head-Nodes hat vor dem Befehl abgebrochen: %1</translation>
    </message>
    <message>
        <source>Check that this account has a Unix shell.</source>
        <translation>Prüfen Sie, ob dieses Konto eine Unix-Shell hat.</translation>
    </message>
    <message>
        <source>PowerShell on the head node gave no result: %1</source>
        <translation>PowerShell auf dem Head-Node hat kein Ergebnis geliefert: %1</translation>
    </message>
    <message>
        <source>Check that it is a Windows machine, with powershell.exe on the PATH.</source>
        <translation>Prüfen Sie, ob es ein Windows-Rechner mit powershell.exe im PATH ist.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown and was not accepted: %2 %3</source>
        <translation>Der Hostschlüssel von %1 ist unbekannt und wurde nicht akzeptiert: %2 %3</translation>
    </message>
    <message>
        <source>Compare it with the site&apos;s fingerprint. Then accept it in the console, or with “cluster test NAME --accept-host-key FINGERPRINT”.</source>
        <translation>Vergleichen Sie ihn mit dem Fingerabdruck des Betreibers. Akzeptieren Sie ihn dann in der Konsole oder mit „cluster test NAME --accept-host-key FINGERPRINT“.</translation>
    </message>
    <message>
        <source>The head node did not accept a command: %1</source>
        <translation>Der Head-Node hat einen Befehl nicht angenommen: %1</translation>
    </message>
    <message>
        <source>The ProxyCommand of %1 cannot be run on this system.</source>
        <translation>Das ProxyCommand von %1 kann auf diesem System nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>Use ProxyJump, or let this cluster use the system&apos;s ssh.</source>
        <translation>Verwenden Sie ProxyJump oder für diesen Cluster das ssh des Systems.</translation>
    </message>
    <message>
        <source>The SSH settings cannot be used: %1</source>
        <translation>Die SSH-Einstellungen sind nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>Check the SSH configuration file, or name another one for this cluster.</source>
        <translation>Prüfen Sie die SSH-Konfigurationsdatei oder nennen Sie für diesen Cluster eine andere.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so somebody may be impersonating it. It is now %2 %3.</source>
        <translation>Der Hostschlüssel von %1 hat sich geändert; möglicherweise gibt sich jemand als dieser Host aus. Er lautet jetzt %2 %3.</translation>
    </message>
    <message>
        <source>If the change is genuine, remove the old key from %1 with ssh-keygen -R.</source>
        <translation>Ist die Änderung echt, entfernen Sie den alten Schlüssel mit ssh-keygen -R aus %1.</translation>
    </message>
    <message>
        <source>The host key cannot be saved in %1: %2</source>
        <translation>Der Hostschlüssel kann nicht in %1 gespeichert werden: %2</translation>
    </message>
    <message>
        <source>Cannot log in as %1: the host wants a further key, password or code.</source>
        <translation>Anmeldung als %1 nicht möglich: Der Host verlangt zusätzlich einen Schlüssel, ein Passwort oder einen Code.</translation>
    </message>
    <message>
        <source>Cannot log in as %1: no key was accepted, and no password was given.</source>
        <translation>Anmeldung als %1 nicht möglich: Kein Schlüssel wurde akzeptiert und kein Passwort angegeben.</translation>
    </message>
    <message>
        <source>Check the user name and the key file, or add the key to your SSH agent.</source>
        <translation>Prüfen Sie Benutzernamen und Schlüsseldatei oder fügen Sie den Schlüssel Ihrem SSH-Agenten hinzu.</translation>
    </message>
    <message>
        <source>%1 is not a private key in OpenSSH or PEM format.</source>
        <translation>%1 ist kein privater Schlüssel im OpenSSH- oder PEM-Format.</translation>
    </message>
    <message>
        <source>Passphrase for %1:</source>
        <translation>Passphrase für %1:</translation>
    </message>
    <message>
        <source>The passphrase of %1 is missing or wrong.</source>
        <translation>Die Passphrase von %1 fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The certificate %1 was refused; it may have expired.</source>
        <translation>Das Zertifikat %1 wurde abgelehnt; möglicherweise ist es abgelaufen.</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Passwort für %1:</translation>
    </message>
    <message>
        <source>The password for %1 was refused.</source>
        <translation>Das Passwort für %1 wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The password or code for %1 was refused.</source>
        <translation>Das Passwort oder der Code für %1 wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The password or code for %1 got no answer.</source>
        <translation>Auf das Passwort oder den Code für %1 kam keine Antwort.</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>keine Antwort innerhalb von %1</translation>
    </message>
    <message>
        <source>The host ended the login of %1: %2</source>
        <translation>Der Host hat die Anmeldung von %1 beendet: %2</translation>
    </message>
    <message>
        <source>If your SSH agent holds many keys, name the right key file.</source>
        <translation>Enthält Ihr SSH-Agent viele Schlüssel, nennen Sie die richtige Schlüsseldatei.</translation>
    </message>
    <message>
        <source>Cannot connect to %1, port %2: %3</source>
        <translation>Keine Verbindung zu %1, Port %2: %3</translation>
    </message>
    <message>
        <source>Check the host name, the port and the network.</source>
        <translation>Prüfen Sie Hostnamen, Port und Netzwerk.</translation>
    </message>
    <message>
        <source>The head node has stopped answering.</source>
        <translation>Der Head-Node antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The jump host cannot reach %1, port %2: %3</source>
        <translation>Der Jump-Host kann %1, Port %2, nicht erreichen: %3</translation>
    </message>
    <message>
        <source>Check the host name and the port, and that the jump host allows forwarding.</source>
        <translation>Prüfen Sie Hostnamen und Port und ob der Jump-Host Weiterleitungen erlaubt.</translation>
    </message>
    <message>
        <source>this computer has no socket to spare</source>
        <translation>dieser Rechner hat keinen freien Socket</translation>
    </message>
    <message>
        <source>Add your key to the agent with ssh-add, or connect without the system&apos;s ssh.</source>
        <translation>Fügen Sie Ihren Schlüssel mit ssh-add dem Agenten hinzu oder verbinden Sie sich ohne das ssh des Systems.</translation>
    </message>
    <message>
        <source>ssh cannot log in to %1: %2</source>
        <translation>ssh kann sich nicht bei %1 anmelden: %2</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so somebody may be impersonating it.</source>
        <translation>Der Hostschlüssel von %1 hat sich geändert; möglicherweise gibt sich jemand als dieser Host aus.</translation>
    </message>
    <message>
        <source>If the change is genuine, remove the old key with ssh-keygen -R.</source>
        <translation>Ist die Änderung echt, entfernen Sie den alten Schlüssel mit ssh-keygen -R.</translation>
    </message>
    <message>
        <source>The connection to the head node was lost.</source>
        <translation>Die Verbindung zum Head-Node ist abgebrochen.</translation>
    </message>
    <message>
        <source>Check the network and the head node.</source>
        <translation>Prüfen Sie das Netzwerk und den Head-Node.</translation>
    </message>
    <message>
        <source>The head node gave no result within %1.</source>
        <translation>Der Head-Node hat innerhalb von %1 kein Ergebnis geliefert.</translation>
    </message>
    <message>
        <source>Check the load on the head node and the network.</source>
        <translation>Prüfen Sie die Last auf dem Head-Node und das Netzwerk.</translation>
    </message>
    <message>
        <source>The command printed more than %1.</source>
        <translation>Der Befehl hat mehr als %1 ausgegeben.</translation>
    </message>
    <message>
        <source>Only the practice cluster can be reset.</source>
        <translation>Nur der Übungscluster lässt sich zurücksetzen.</translation>
    </message>
    <message>
        <source>The practice cluster was reset.</source>
        <translation>Der Übungscluster wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>Desktop&apos;s Language</source>
        <translation>Sprache des Desktops</translation>
    </message>
    <message>
        <source>A test from ClusterDeck</source>
        <translation>Ein Test von ClusterDeck</translation>
    </message>
    <message>
        <source>Reports can reach you this way.</source>
        <translation>Auf diesem Weg können Berichte Sie erreichen.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln Kern</numerusform>
            <numerusform>%Ln Kerne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a load of %L2 on %Ln core(s).</source>
        <translation>
            <numerusform>%1 hat eine Last von %L2 auf %Ln Kern.</numerusform>
            <numerusform>%1 hat eine Last von %L2 auf %Ln Kernen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1, %2 und %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) idle while job %1 waits, and no limit, hold or reservation explains it.</source>
        <translation>
            <numerusform>%Ln Kern ist frei, während Job %1 wartet, und kein Limit, kein Zurückhalten und keine Reservierung erklärt das.</numerusform>
            <numerusform>%Ln Kerne sind frei, während Job %1 wartet, und kein Limit, kein Zurückhalten und keine Reservierung erklärt das.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <comment>the present settings</comment>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Available</source>
        <comment>a share of time</comment>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Main cause</source>
        <translation>Hauptursache</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a severity</comment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1; detected at the first connection unless given</source>
        <translation>%1; wird ohne Angabe bei der ersten Verbindung erkannt</translation>
    </message>
    <message>
        <source>Set the job&apos;s nice value; a higher one lowers its priority</source>
        <translation>Den Nice-Wert des Jobs setzen; ein höherer senkt seine Priorität</translation>
    </message>
    <message>
        <source>Put “%1” before the decimals, and nothing between thousands.</source>
        <translation>Setzen Sie „%1“ vor die Nachkommastellen und kein Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>Only in these states</source>
        <translation>Nur in diesen Zuständen</translation>
    </message>
    <message>
        <source>Only in these queues</source>
        <translation>Nur in diesen Queues</translation>
    </message>
    <message>
        <source>Only of these users</source>
        <translation>Nur von diesen Benutzern</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>Job %1 stays in state %2, because %3 does not answer. It ends when that node is back.</source>
        <translation>Job %1 bleibt im Zustand %2, weil %3 nicht antwortet. Er endet, wenn dieser Knoten wieder da ist.</translation>
    </message>
    <message>
        <source>Job %1 stays in state %2, because %3 has not confirmed its end. Check that node&apos;s daemon.</source>
        <translation>Job %1 bleibt im Zustand %2, weil %3 sein Ende nicht bestätigt hat. Prüfen Sie den Daemon dieses Knotens.</translation>
    </message>
    <message>
        <source>Look at what the command said, and check whether something else is changing the same objects.</source>
        <translation>Lesen Sie die Ausgabe des Befehls, und prüfen Sie, ob etwas anderes dieselben Objekte ändert.</translation>
    </message>
    <message>
        <source>What had been changed was put back, except as follows.</source>
        <translation>Das Geänderte wurde zurückgesetzt, mit folgenden Ausnahmen.</translation>
    </message>
    <message>
        <source>To allow changes, use Edit Cluster, or “cluster edit --no-read-only”.</source>
        <translation>Um Änderungen zu erlauben, verwenden Sie „Cluster bearbeiten“ oder „cluster edit --no-read-only“.</translation>
    </message>
    <message>
        <source>Nothing was changed: this cannot be undone, and ClusterDeck cannot see all that it may affect.</source>
        <translation>Nichts wurde geändert: Dies lässt sich nicht rückgängig machen, und ClusterDeck sieht nicht alles, was betroffen sein kann.</translation>
    </message>
    <message>
        <source>95th-percentile wait against the cost for %1</source>
        <translation>95. Perzentil der Wartezeit gegen die Kosten für %1</translation>
    </message>
    <message>
        <source>95th-percentile wait against node-hours for %1</source>
        <translation>95. Perzentil der Wartezeit gegen die Knotenstunden für %1</translation>
    </message>
    <message>
        <source>COST, %1</source>
        <translation>KOSTEN, %1</translation>
    </message>
    <message>
        <source>NODE-HOURS, %1</source>
        <translation>KNOTENSTUNDEN, %1</translation>
    </message>
    <message>
        <source>Give the settings to change.</source>
        <translation>Geben Sie die zu ändernden Einstellungen an.</translation>
    </message>
    <message>
        <source>Saved %1, with its history. To check the connection: clusterdeck-cli cluster test %2</source>
        <translation>%1 wurde samt Verlauf gespeichert. Verbindung prüfen: clusterdeck-cli cluster test %2</translation>
    </message>
    <message>
        <source>SET-UP LINE</source>
        <translation>SETUP-ZEILE</translation>
    </message>
    <message>
        <source>Add, edit, list, test and remove clusters</source>
        <translation>Cluster hinzufügen, bearbeiten, auflisten, testen und entfernen</translation>
    </message>
    <message>
        <source>Change a cluster&apos;s settings, and keep its history</source>
        <translation>Die Einstellungen eines Clusters ändern und seinen Verlauf behalten</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>Ihn umbenennen</translation>
    </message>
    <message>
        <source>Show the set-up lines, which may hold secrets</source>
        <translation>Die Setup-Zeilen zeigen, die Geheimnisse enthalten können</translation>
    </message>
    <message>
        <source>Add --yes to go ahead.</source>
        <translation>Fügen Sie --yes hinzu, um fortzufahren.</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>Fortfahren?</translation>
    </message>
    <message>
        <source>A diagnosis prints the id after each finding. Its rule is the part before the slash.</source>
        <translation>Eine Diagnose gibt die Kennung hinter jedem Befund aus. Die Regel ist der Teil vor dem Schrägstrich.</translation>
    </message>
    <message>
        <source>Cleared, but failed again: %1</source>
        <translation>Bereinigt, aber erneut fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Remove the cause before you clear them again.</source>
        <translation>Beseitigen Sie die Ursache, bevor Sie sie erneut bereinigen.</translation>
    </message>
    <message>
        <source>%1 threads of %2</source>
        <translation>%1 Threads von %2</translation>
    </message>
    <message>
        <source>Its queues are %1.</source>
        <translation>Seine Queues sind %1.</translation>
    </message>
    <message>
        <source>The opposite of %1</source>
        <translation>Das Gegenteil von %1</translation>
    </message>
    <message>
        <source>%1, %L2 threads</source>
        <translation>%1, %L2 Threads</translation>
    </message>
    <message>
        <source>%1 not responding, and not yet marked as down: %2. No job starts there.</source>
        <translation>%1 ohne Antwort und noch nicht als ausgefallen markiert: %2. Dort startet kein Job.</translation>
    </message>
    <message>
        <source>Still completing a job that has ended</source>
        <translation>Schließt noch einen beendeten Job ab</translation>
    </message>
    <message>
        <source>If this lasts, an administrator should check the scheduler&apos;s daemon, the epilog and the file systems there.</source>
        <translation>Wenn das anhält, sollte ein Administrator dort den Daemon des Schedulers, den Epilog und die Dateisysteme prüfen.</translation>
    </message>
    <message>
        <source>Threads in use</source>
        <translation>Belegte Threads</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>Prozessoren</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 Threads</translation>
    </message>
    <message>
        <source>Choose another name. To change that cluster, use Edit Cluster, or “cluster edit”.</source>
        <translation>Wählen Sie einen anderen Namen. Um jenen Cluster zu ändern, verwenden Sie „Cluster bearbeiten“ oder „cluster edit“.</translation>
    </message>
    <message>
        <source>No longer in force</source>
        <translation>Nicht mehr in Kraft</translation>
    </message>
    <message>
        <source>reservation %1</source>
        <translation>Reservierung %1</translation>
    </message>
    <message>
        <source>Somebody, or an autoscaler, brought %1 online during the search.</source>
        <translation>Jemand oder ein Autoscaler hat %1 während der Suche online gebracht.</translation>
    </message>
    <message>
        <source>An autoscaler stopped %1 while the search had them offline. They stay stopped.</source>
        <translation>Ein Autoscaler hat %1 angehalten, während die Suche sie offline hielt. Sie bleiben angehalten.</translation>
    </message>
    <message>
        <source>Somebody else, perhaps another bisection, has taken %1 offline since the search began.</source>
        <translation>Jemand anderes, vielleicht eine weitere Bisektion, hat seit Beginn der Suche %1 offline genommen.</translation>
    </message>
    <message>
        <source>Another bisection is just starting.</source>
        <translation>Eine andere Bisektion startet gerade.</translation>
    </message>
    <message>
        <source>The probes contradict each other: no set of nodes explains them all. If the symptom comes and goes, search again without a fixed number of repeats.</source>
        <translation>Die Proben widersprechen einander: Keine Menge von Knoten erklärt sie alle. Tritt das Symptom nur manchmal auf, suchen Sie erneut ohne feste Zahl von Wiederholungen.</translation>
    </message>
    <message>
        <source>the sweep waited behind job %1</source>
        <translation>der Sweep wartete hinter Job %1</translation>
    </message>
    <message>
        <source>Confidence: %1.</source>
        <translation>Sicherheit: %1.</translation>
    </message>
    <message>
        <source>The symptom showed in %1 of %2 probes, whichever nodes were in use. Its cause probably lies elsewhere, or the probe fails by itself.</source>
        <translation>Das Symptom zeigte sich in %1 von %2 Proben, gleich welche Knoten in Gebrauch waren. Die Ursache liegt wohl anderswo, oder die Probe schlägt von selbst fehl.</translation>
    </message>
    <message>
        <source>The practice cluster is built in, and has no connection settings.</source>
        <translation>Der Übungscluster ist eingebaut und hat keine Verbindungseinstellungen.</translation>
    </message>
    <message>
        <source>its jobs, since %1</source>
        <translation>seine Jobs seit %1</translation>
    </message>
    <message>
        <source>its scheduled reports (%1)</source>
        <translation>seine geplanten Berichte (%1)</translation>
    </message>
    <message>
        <source>your groups, filters and notes</source>
        <translation>Ihre Gruppen, Filter und Notizen</translation>
    </message>
    <message>
        <source>To change only its settings, use Edit Cluster, or “cluster edit”.</source>
        <translation>Um nur seine Einstellungen zu ändern, verwenden Sie „Cluster bearbeiten“ oder „cluster edit“.</translation>
    </message>
    <message>
        <source>Not checked: why job %1 waits. %2</source>
        <translation>Nicht geprüft: warum Job %1 wartet. %2</translation>
    </message>
    <message>
        <source>Not checked: the limits of the queues. %1</source>
        <translation>Nicht geprüft: die Limits der Queues. %1</translation>
    </message>
    <message>
        <source>Ran and failed with %1</source>
        <translation>Gelaufen und fehlgeschlagen mit %1</translation>
    </message>
    <message>
        <source>Running (%1): %2</source>
        <translation>Laufen (%1): %2</translation>
    </message>
    <message>
        <source>The scheduler would not requeue job %1, which is not marked as rerunnable.</source>
        <translation>Der Scheduler würde Job %1 nicht neu einreihen, da er nicht als wiederholbar markiert ist.</translation>
    </message>
    <message>
        <source>To do it to all components, name job %1.</source>
        <translation>Um es mit allen Komponenten zu tun, nennen Sie Job %1.</translation>
    </message>
    <message>
        <source>An array is cancelled as a whole, with the tasks that start in the meantime.</source>
        <translation>Ein Array wird als Ganzes abgebrochen, samt den Tasks, die inzwischen starten.</translation>
    </message>
    <message>
        <source>If somebody has also disabled one of these hosts with qmod while %1 was closed, ClusterDeck cannot tell.</source>
        <translation>Hat jemand einen dieser Hosts zusätzlich mit qmod deaktiviert, während %1 geschlossen war, kann ClusterDeck das nicht erkennen.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>The mail server refused %1.</source>
        <translation>Der Mailserver hat %1 abgelehnt.</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>Nach Projekt</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 node-hours for %2</source>
        <translation>%1 Knotenstunden für %2</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 Tage</translation>
    </message>
    <message>
        <source>The history covers only %1, which is too little to judge a budget for 30 days.</source>
        <translation>Der Verlauf umfasst nur %1, zu wenig, um ein Budget für 30 Tage zu beurteilen.</translation>
    </message>
    <message>
        <source>Use a target for the wait, or try again when there is a day of history.</source>
        <translation>Verwenden Sie ein Ziel für die Wartezeit, oder versuchen Sie es erneut, wenn ein Tag Verlauf vorliegt.</translation>
    </message>
    <message>
        <source>Azure virtual machines cannot be stopped from this account: %1</source>
        <translation>Mit diesem Konto lassen sich keine virtuellen Azure-Maschinen anhalten: %1</translation>
    </message>
    <message>
        <source>In FastBalanced mode, HPC Pack takes no job that holds several chosen nodes.</source>
        <translation>Im Modus FastBalanced nimmt HPC Pack keinen Job an, der mehrere gewählte Knoten belegt.</translation>
    </message>
    <message>
        <source>This account may not read %1/server_priv/accounting.</source>
        <translation>Dieses Konto darf %1/server_priv/accounting nicht lesen.</translation>
    </message>
    <message>
        <source>%1, in the spool of %2</source>
        <translation>%1, im Spool von %2</translation>
    </message>
    <message>
        <source>The load at which a node counts as busy, with one decimal; 0 is off</source>
        <translation>Die Last, ab der ein Knoten als belegt gilt, mit einer Nachkommastelle; 0 ist aus</translation>
    </message>
    <message>
        <source>This is lost at the next “scontrol reconfigure” or restart of slurmctld.</source>
        <translation>Dies geht beim nächsten „scontrol reconfigure“ oder Neustart von slurmctld verloren.</translation>
    </message>
    <message>
        <source>To see all, connect as a Slurm operator, or set the cluster up with sudo, and a sudo rule for %1.</source>
        <translation>Um alles zu sehen, verbinden Sie sich als Slurm-Operator, oder richten Sie den Cluster mit sudo und einer sudo-Regel für %1 ein.</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s set-up line.</source>
        <translation>Prüfen Sie die Setup-Zeile des Clusters.</translation>
    </message>
    <message>
        <source>The host key of %1 is revoked in %2, so somebody may be impersonating it.</source>
        <translation>Der Host-Schlüssel von %1 ist in %2 widerrufen; jemand könnte sich für den Host ausgeben.</translation>
    </message>
    <message>
        <source>Ask the site for the host&apos;s new key.</source>
        <translation>Fragen Sie den Betreiber nach dem neuen Schlüssel des Hosts.</translation>
    </message>
    <message>
        <source>The revoked host keys in %1 cannot be read as a list of public keys.</source>
        <translation>Die widerrufenen Host-Schlüssel in %1 lassen sich nicht als Liste öffentlicher Schlüssel lesen.</translation>
    </message>
    <message>
        <source>For a binary revocation list, let this cluster use the system&apos;s ssh.</source>
        <translation>Für eine binäre Widerrufsliste lassen Sie diesen Cluster das ssh des Systems verwenden.</translation>
    </message>
    <message>
        <source>The other recipients got the mail.</source>
        <translation>Die übrigen Empfänger haben die Mail erhalten.</translation>
    </message>
    <message>
        <source>No command is needed for %1. Only the operations log changes.</source>
        <translation>Für %1 ist kein Befehl nötig. Nur das Vorgangsprotokoll ändert sich.</translation>
    </message>
    <message>
        <source>Operation %1 is not undone: its change was lost, and somebody has set the same value since.</source>
        <translation>Vorgang %1 wird nicht rückgängig gemacht: Seine Änderung ging verloren, und jemand hat seitdem denselben Wert gesetzt.</translation>
    </message>
    <message>
        <source>Operation %1 is not undone, because the scheduler does not list %2.</source>
        <translation>Vorgang %1 wird nicht rückgängig gemacht, weil der Scheduler %2 nicht aufführt.</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s connection settings. A node that is only hidden while it is powered down may still be offline.</source>
        <translation>Prüfen Sie die Verbindungseinstellungen des Clusters. Ein Knoten, der nur verborgen ist, solange er ausgeschaltet ist, kann noch offline sein.</translation>
    </message>
    <message>
        <source>on a timer</source>
        <translation>mit Zeitgeber</translation>
    </message>
    <message>
        <source>without a timer</source>
        <translation>ohne Zeitgeber</translation>
    </message>
    <message>
        <source>(timer: %1)</source>
        <translation>(Zeitgeber: %1)</translation>
    </message>
    <message>
        <source>Out of service already, so no command was needed.</source>
        <translation>Bereits außer Betrieb, daher war kein Befehl nötig.</translation>
    </message>
    <message>
        <source>The search reached its limit of %1.</source>
        <translation>Die Suche hat ihre Grenze von %1 erreicht.</translation>
    </message>
    <message>
        <source>The search ended, because %1 has been made read-only.</source>
        <translation>Die Suche wurde beendet, weil %1 schreibgeschützt wurde.</translation>
    </message>
    <message>
        <source>Add the other scheduler as a cluster of its own.</source>
        <translation>Fügen Sie den anderen Scheduler als eigenen Cluster hinzu.</translation>
    </message>
    <message>
        <source>still running on this computer, for the cluster named %1</source>
        <translation>läuft noch auf diesem Rechner, für den Cluster namens %1</translation>
    </message>
    <message>
        <source>“%1” (operation %2) is no longer in force. The scheduler was reconfigured or restarted, or somebody set another value.</source>
        <translation>„%1“ (Vorgang %2) gilt nicht mehr. Der Scheduler wurde neu konfiguriert oder neu gestartet, oder jemand hat einen anderen Wert gesetzt.</translation>
    </message>
    <message>
        <source>Jobs may be missing, because these files are damaged, or this account cannot read them: %1.</source>
        <translation>Es können Jobs fehlen, weil diese Dateien beschädigt sind oder dieses Konto sie nicht lesen kann: %1.</translation>
    </message>
    <message>
        <source>This enables %1, although that host is disabled in its other queues.</source>
        <translation>Dies aktiviert %1, obwohl dieser Host in seinen anderen Warteschlangen deaktiviert ist.</translation>
    </message>
    <message>
        <source>This account can only lower a job&apos;s priority. It takes an administrator to undo that.</source>
        <translation>Dieses Konto kann die Priorität eines Jobs nur senken. Rückgängig machen kann das nur ein Administrator.</translation>
    </message>
    <message>
        <source>This partition has Exclusive=TOPO, so Slurm does not show whether its OverSubscribe is EXCLUSIVE.</source>
        <translation>Diese Partition hat Exclusive=TOPO, daher zeigt Slurm nicht, ob ihr OverSubscribe EXCLUSIVE ist.</translation>
    </message>
    <message>
        <source>ClusterDeck could not undo the change. Make it with scontrol, or in slurm.conf.</source>
        <translation>ClusterDeck könnte die Änderung nicht rückgängig machen. Nehmen Sie sie mit scontrol oder in slurm.conf vor.</translation>
    </message>
    <message>
        <source>Check that slurmctld runs there, and look at the end of its log.</source>
        <translation>Prüfen Sie, ob slurmctld dort läuft, und sehen Sie sich das Ende seines Protokolls an.</translation>
    </message>
    <message>
        <source>The backup controller on %1 does not answer, so it cannot take over.</source>
        <translation>Der Ersatz-Controller auf %1 antwortet nicht und kann daher nicht übernehmen.</translation>
    </message>
    <message>
        <source>The controller on %1 does not answer, and a backup is in charge.</source>
        <translation>Der Controller auf %1 antwortet nicht, und ein Ersatz hat übernommen.</translation>
    </message>
    <message>
        <source>the job is not permitted in partition %1, which has %2</source>
        <translation>der Job ist in der Partition %1 nicht erlaubt, die %2 hat</translation>
    </message>
    <message>
        <source>SuspendExcNodes names %1, which ClusterDeck cannot find among the nodes or in slurm.conf. If that is a NodeSet, its nodes stay up on purpose.</source>
        <translation>SuspendExcNodes nennt %1, was ClusterDeck weder unter den Knoten noch in slurm.conf findet. Ist das ein NodeSet, bleiben seine Knoten absichtlich an.</translation>
    </message>
    <message>
        <source>Use “:”, “=”, “&lt;” or “&gt;”. For the opposite, put a minus before the field&apos;s name.</source>
        <translation>Verwenden Sie „:“, „=“, „&lt;“ oder „&gt;“. Für das Gegenteil setzen Sie ein Minus vor den Namen des Feldes.</translation>
    </message>
    <message>
        <source>The field “%1” is not a number.</source>
        <translation>Das Feld „%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Use “:” or “=” to search its text.</source>
        <translation>Verwenden Sie „:“ oder „=“, um seinen Text zu durchsuchen.</translation>
    </message>
    <message>
        <source>The closing quote is missing after: %1</source>
        <translation>Das schließende Anführungszeichen fehlt nach: %1</translation>
    </message>
    <message>
        <source>“%1” has no value to search for.</source>
        <translation>„%1“ hat keinen Wert, nach dem gesucht werden kann.</translation>
    </message>
    <message>
        <source>A saved snapshot, in place of a cluster</source>
        <translation>Ein gespeicherter Snapshot anstelle eines Clusters</translation>
    </message>
    <message>
        <source>Give either --cluster or --snapshot.</source>
        <translation>Geben Sie entweder --cluster oder --snapshot an.</translation>
    </message>
    <message>
        <source>--last, --mute and --unmute are for a cluster, and not for a snapshot.</source>
        <translation>--last, --mute und --unmute gelten für einen Cluster, nicht für einen Snapshot.</translation>
    </message>
    <message>
        <source>The filter is empty.</source>
        <translation>Der Filter ist leer.</translation>
    </message>
    <message>
        <source>To list everything, leave out --filter.</source>
        <translation>Um alles aufzulisten, lassen Sie --filter weg.</translation>
    </message>
    <message>
        <source>Show each command with its time and size, and the output of one that fails</source>
        <translation>Jeden Befehl mit Dauer und Größe zeigen, und die Ausgabe eines fehlgeschlagenen</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>READS</source>
        <translation>LIEST</translation>
    </message>
    <message>
        <source>FINDS</source>
        <translation>FINDET</translation>
    </message>
    <message>
        <source>List every rule, with what it reads</source>
        <translation>Alle Regeln auflisten, mit dem, was sie lesen</translation>
    </message>
    <message>
        <source>A snapshot is written only to a file.</source>
        <translation>Ein Snapshot wird nur in eine Datei geschrieben.</translation>
    </message>
    <message>
        <source>%1 exists and is not a snapshot, so it is not replaced.</source>
        <translation>%1 existiert und ist kein Snapshot, daher wird die Datei nicht ersetzt.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Save all that a diagnosis reads, in one file</source>
        <translation>Alles, was eine Diagnose liest, in einer Datei speichern</translation>
    </message>
    <message>
        <source>Such as prod.json.gz</source>
        <translation>Etwa prod.json.gz</translation>
    </message>
    <message>
        <source>Keep the names of users, accounts and jobs, and paths</source>
        <translation>Die Namen von Benutzern, Konten und Jobs sowie Pfade behalten</translation>
    </message>
    <message>
        <source>Include this waiting job&apos;s details, however long the queue is</source>
        <translation>Die Details dieses wartenden Jobs aufnehmen, wie lang die Warteschlange auch ist</translation>
    </message>
    <message>
        <source>This account sees only a part of the cluster.</source>
        <translation>Dieses Konto sieht nur einen Teil des Clusters.</translation>
    </message>
    <message>
        <source>The cluster keeps no accounting.</source>
        <translation>Der Cluster führt kein Accounting.</translation>
    </message>
    <message>
        <source>A few nodes are smaller than similar nodes</source>
        <translation>Einige Knoten sind kleiner als ähnliche Knoten</translation>
    </message>
    <message>
        <source>Clocks are over a minute apart</source>
        <translation>Uhren weichen um mehr als eine Minute ab</translation>
    </message>
    <message>
        <source>Nodes are offline or down</source>
        <translation>Knoten sind offline oder ausgefallen</translation>
    </message>
    <message>
        <source>Nodes do not answer, and are not marked as down yet</source>
        <translation>Knoten antworten nicht und sind noch nicht als ausgefallen markiert</translation>
    </message>
    <message>
        <source>Most jobs on one node fail within a minute</source>
        <translation>Die meisten Jobs auf einem Knoten schlagen innerhalb einer Minute fehl</translation>
    </message>
    <message>
        <source>Failed jobs have one node in common</source>
        <translation>Fehlgeschlagene Jobs haben einen Knoten gemeinsam</translation>
    </message>
    <message>
        <source>Nodes have a high load but run no job</source>
        <translation>Knoten haben eine hohe Last, führen aber keinen Job aus</translation>
    </message>
    <message>
        <source>An operation of ClusterDeck was interrupted</source>
        <translation>Ein Vorgang von ClusterDeck wurde unterbrochen</translation>
    </message>
    <message>
        <source>A temporary change is due to be undone</source>
        <translation>Eine vorübergehende Änderung ist zur Rücknahme fällig</translation>
    </message>
    <message>
        <source>The scheduler has forgotten a change</source>
        <translation>Der Scheduler hat eine Änderung vergessen</translation>
    </message>
    <message>
        <source>A load alarm keeps a queue from starting jobs</source>
        <translation>Ein Lastalarm hindert eine Warteschlange am Starten von Jobs</translation>
    </message>
    <message>
        <source>A queue instance is in error</source>
        <translation>Eine Warteschlangeninstanz ist im Fehlerzustand</translation>
    </message>
    <message>
        <source>Jobs are in error, deferred or held by an administrator</source>
        <translation>Jobs sind im Fehlerzustand, zurückgestellt oder von einem Administrator angehalten</translation>
    </message>
    <message>
        <source>Jobs ask for more than a limit or any node allows</source>
        <translation>Jobs verlangen mehr, als ein Limit oder irgendein Knoten erlaubt</translation>
    </message>
    <message>
        <source>Cores are idle while jobs that would fit wait</source>
        <translation>Kerne sind frei, während passende Jobs warten</translation>
    </message>
    <message>
        <source>The scheduler does not answer.</source>
        <translation>Der Scheduler antwortet nicht.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s answer did not arrive in time.</source>
        <translation>Die Antwort des Schedulers kam nicht rechtzeitig an.</translation>
    </message>
    <message>
        <source>The scheduler does not answer</source>
        <translation>Der Scheduler antwortet nicht</translation>
    </message>
    <message>
        <source>Too few licences are free</source>
        <translation>Zu wenige Lizenzen sind frei</translation>
    </message>
    <message>
        <source>The job is over a limit of its queue</source>
        <translation>Der Job überschreitet ein Limit seiner Warteschlange</translation>
    </message>
    <message>
        <source>No nodes of its queue can hold the job</source>
        <translation>Keine Knoten seiner Warteschlange können den Job aufnehmen</translation>
    </message>
    <message>
        <source>The scheduler says that it will never run the job</source>
        <translation>Der Scheduler sagt, dass er den Job nie ausführen wird</translation>
    </message>
    <message>
        <source>Nodes that the job needs take no jobs</source>
        <translation>Knoten, die der Job braucht, nehmen keine Jobs an</translation>
    </message>
    <message>
        <source>A reservation is in the job&apos;s way</source>
        <translation>Eine Reservierung steht dem Job im Weg</translation>
    </message>
    <message>
        <source>The job may not start yet</source>
        <translation>Der Job darf noch nicht starten</translation>
    </message>
    <message>
        <source>The job&apos;s queue starts no jobs</source>
        <translation>Die Warteschlange des Jobs startet keine Jobs</translation>
    </message>
    <message>
        <source>Jobs of higher priority are ahead</source>
        <translation>Jobs mit höherer Priorität sind vor ihm</translation>
    </message>
    <message>
        <source>The nodes that suit the job are too busy</source>
        <translation>Die Knoten, die zum Job passen, sind zu ausgelastet</translation>
    </message>
    <message>
        <source>The job is held</source>
        <translation>Der Job ist angehalten</translation>
    </message>
    <message>
        <source>Idle nodes wait for the end of their billing hour</source>
        <translation>Freie Knoten warten auf das Ende ihrer Abrechnungsstunde</translation>
    </message>
    <message>
        <source>Idle nodes wait for their idle timeout</source>
        <translation>Freie Knoten warten auf den Ablauf ihrer Leerlaufzeit</translation>
    </message>
    <message>
        <source>Idle nodes stay because their group is at its minimum</source>
        <translation>Freie Knoten bleiben, weil ihre Gruppe am Minimum ist</translation>
    </message>
    <message>
        <source>Jobs wait because their group is at its maximum</source>
        <translation>Jobs warten, weil ihre Gruppe am Maximum ist</translation>
    </message>
    <message>
        <source>Idle instances are protected from scale-in</source>
        <translation>Freie Instanzen sind vor Scale-in geschützt</translation>
    </message>
    <message>
        <source>Idle nodes are excluded from power saving</source>
        <translation>Freie Knoten sind vom Energiesparen ausgenommen</translation>
    </message>
    <message>
        <source>A group&apos;s launching or terminating is suspended</source>
        <translation>Das Starten oder Beenden einer Gruppe ist ausgesetzt</translation>
    </message>
    <message>
        <source>A group fails to launch instances</source>
        <translation>Eine Gruppe kann keine Instanzen starten</translation>
    </message>
    <message>
        <source>Nodes failed to power up</source>
        <translation>Knoten konnten nicht eingeschaltet werden</translation>
    </message>
    <message>
        <source>An empty group cannot grow again</source>
        <translation>Eine leere Gruppe kann nicht wieder wachsen</translation>
    </message>
    <message>
        <source>The autoscaler failed to retire a node</source>
        <translation>Der Autoscaler konnte einen Knoten nicht stilllegen</translation>
    </message>
    <message>
        <source>The autoscaler is disabled or silent</source>
        <translation>Der Autoscaler ist deaktiviert oder schweigt</translation>
    </message>
    <message>
        <source>The autoscaler knows of no group for an empty node</source>
        <translation>Der Autoscaler kennt keine Gruppe für einen leeren Knoten</translation>
    </message>
    <message>
        <source>Nodes of a group were left offline</source>
        <translation>Knoten einer Gruppe wurden offline gelassen</translation>
    </message>
    <message>
        <source>A job was deferred because a node had load without a job</source>
        <translation>Ein Job wurde zurückgestellt, weil ein Knoten Last ohne Job hatte</translation>
    </message>
    <message>
        <source>A job was deferred for another reason</source>
        <translation>Ein Job wurde aus einem anderen Grund zurückgestellt</translation>
    </message>
    <message>
        <source>A job&apos;s points for size differ from what the configuration gives</source>
        <translation>Die Größenpunkte eines Jobs weichen von denen ab, die die Konfiguration ergibt</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n Regel</numerusform>
            <numerusform>%n Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation>Nicht geprüft: %1. %2</translation>
    </message>
    <message>
        <source>The snapshot has no details of job %1.</source>
        <translation>Der Snapshot hat keine Details zu Job %1.</translation>
    </message>
    <message>
        <source>Save a new one with “snapshot --job %1”.</source>
        <translation>Speichern Sie einen neuen mit „snapshot --job %1“.</translation>
    </message>
    <message>
        <source>ClusterDeck cannot read “%1” on this scheduler.</source>
        <translation>ClusterDeck kann „%1“ auf diesem Scheduler nicht lesen.</translation>
    </message>
    <message>
        <source>%1 (snapshot of %2)</source>
        <translation>%1 (Snapshot vom %2)</translation>
    </message>
    <message>
        <source>Reading the snapshot…</source>
        <translation>Snapshot wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open Snapshot</source>
        <translation>Snapshot öffnen</translation>
    </message>
    <message>
        <source>Snapshots (*.json.gz *.json);;All files (*)</source>
        <translation>Snapshots (*.json.gz *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A snapshot is read-only.</source>
        <translation>Ein Snapshot ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>A snapshot does not hold the job history.</source>
        <translation>Ein Snapshot enthält den Jobverlauf nicht.</translation>
    </message>
    <message>
        <source>A snapshot does not hold the nodes&apos; processes.</source>
        <translation>Ein Snapshot enthält die Prozesse der Knoten nicht.</translation>
    </message>
    <message>
        <source>An operation changed “%1”, a kind of setting that this version does not know.</source>
        <translation>Ein Vorgang hat „%1“ geändert, eine Art von Einstellung, die diese Version nicht kennt.</translation>
    </message>
    <message>
        <source>a snapshot file</source>
        <translation>eine Snapshot-Datei</translation>
    </message>
    <message>
        <source>The journal could not be read when the snapshot was made.</source>
        <translation>Das Journal konnte nicht gelesen werden, als der Snapshot erstellt wurde.</translation>
    </message>
    <message>
        <source>This cluster is a snapshot already.</source>
        <translation>Dieser Cluster ist bereits ein Snapshot.</translation>
    </message>
    <message>
        <source>Copy its file instead.</source>
        <translation>Kopieren Sie stattdessen seine Datei.</translation>
    </message>
    <message>
        <source>A snapshot holds only the jobs of its last day.</source>
        <translation>Ein Snapshot enthält nur die Jobs seines letzten Tages.</translation>
    </message>
    <message>
        <source>A snapshot cannot be changed.</source>
        <translation>Ein Snapshot kann nicht geändert werden.</translation>
    </message>
    <message>
        <source>Not all slots of %1 can be used, because the host has a limit of its own. Change “slots” in its complex_values with “qconf -me HOST”.</source>
        <translation>Nicht alle Slots von %1 sind nutzbar, weil der Host ein eigenes Limit hat. Ändern Sie „slots“ in seinen complex_values mit „qconf -me HOST“.</translation>
    </message>
    <message>
        <source>A snapshot holds only what a diagnosis reads. The rest needs a connection to the cluster.</source>
        <translation>Ein Snapshot enthält nur, was eine Diagnose liest. Für den Rest ist eine Verbindung zum Cluster nötig.</translation>
    </message>
    <message>
        <source>it is damaged or cut short.</source>
        <translation>sie ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>es ist ein Ordner.</translation>
    </message>
    <message>
        <source>it is not a ClusterDeck snapshot.</source>
        <translation>sie ist kein Snapshot von ClusterDeck.</translation>
    </message>
    <message>
        <source>a newer version of ClusterDeck made it.</source>
        <translation>eine neuere Version von ClusterDeck hat sie erstellt.</translation>
    </message>
    <message>
        <source>Open it with that version, or a later one.</source>
        <translation>Öffnen Sie sie mit dieser oder einer späteren Version.</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation>Es kann kein temporärer Ordner angelegt werden: %1</translation>
    </message>
    <message>
        <source>This snapshot is no longer open.</source>
        <translation>Dieser Snapshot ist nicht mehr geöffnet.</translation>
    </message>
    <message>
        <source>Only the priorities of the first %L1 waiting jobs were compared.</source>
        <translation>Nur die Prioritäten der ersten %L1 wartenden Jobs wurden verglichen.</translation>
    </message>
    <message>
        <source>The cell&apos;s folder, %1, does not exist there.</source>
        <translation>Der Ordner der Zelle, %1, existiert dort nicht.</translation>
    </message>
    <message>
        <source>Mount it there, and start sge_execd.</source>
        <translation>Hängen Sie ihn dort ein und starten Sie sge_execd.</translation>
    </message>
    <message>
        <source>Correct that file, and restart sge_execd.</source>
        <translation>Korrigieren Sie diese Datei und starten Sie sge_execd neu.</translation>
    </message>
    <message>
        <source>The host calls itself %1, which is not the name that the master knows it by.</source>
        <translation>Der Host nennt sich %1, der Master kennt ihn aber unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>Correct the host&apos;s name, or join the two names in host_aliases, and restart sge_execd.</source>
        <translation>Korrigieren Sie den Hostnamen oder verbinden Sie beide Namen in host_aliases, und starten Sie sge_execd neu.</translation>
    </message>
    <message>
        <source>sge_execd cannot register from there.</source>
        <translation>sge_execd kann sich von dort nicht anmelden.</translation>
    </message>
    <message>
        <source>%1 logged: %2</source>
        <translation>%1 hat protokolliert: %2</translation>
    </message>
    <message>
        <source>A host&apos;s name and address do not resolve to each other in the same way on every host.</source>
        <translation>Name und Adresse eines Hosts werden nicht auf jedem Host gleich ineinander aufgelöst.</translation>
    </message>
    <message>
        <source>Give the host the same name and address in /etc/hosts or DNS everywhere, never on the line of 127.0.0.1 or 127.0.1.1. A host with several names needs an entry in host_aliases.</source>
        <translation>Geben Sie dem Host in /etc/hosts oder im DNS überall denselben Namen und dieselbe Adresse, nie in der Zeile von 127.0.0.1 oder 127.0.1.1. Ein Host mit mehreren Namen braucht einen Eintrag in host_aliases.</translation>
    </message>
    <message>
        <source>A host&apos;s name cannot be resolved.</source>
        <translation>Der Name eines Hosts kann nicht aufgelöst werden.</translation>
    </message>
    <message>
        <source>Add it to /etc/hosts or DNS.</source>
        <translation>Tragen Sie ihn in /etc/hosts oder im DNS ein.</translation>
    </message>
    <message>
        <source>The master does not know that host as an execution or administration host.</source>
        <translation>Der Master kennt diesen Host weder als Ausführungs- noch als Administrationshost.</translation>
    </message>
    <message>
        <source>Add it with “qconf -ah”, and start sge_execd there.</source>
        <translation>Fügen Sie ihn mit „qconf -ah“ hinzu und starten Sie dort sge_execd.</translation>
    </message>
    <message>
        <source>The master already has a daemon under that host&apos;s name.</source>
        <translation>Der Master hat unter dem Namen dieses Hosts bereits einen Daemon.</translation>
    </message>
    <message>
        <source>End the other sge_execd, or give each host a name of its own.</source>
        <translation>Beenden Sie den anderen sge_execd oder geben Sie jedem Host einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Find that program with “ss -ltnp”, and end it.</source>
        <translation>Suchen Sie dieses Programm mit „ss -ltnp“ und beenden Sie es.</translation>
    </message>
    <message>
        <source>The master cannot read or write its spool.</source>
        <translation>Der Master kann seinen Spool nicht lesen oder schreiben.</translation>
    </message>
    <message>
        <source>Check the space and permissions of the spool folder. Copy a damaged Berkeley database, then repair it with db_recover.</source>
        <translation>Prüfen Sie Platz und Rechte des Spool-Ordners. Kopieren Sie eine beschädigte Berkeley-Datenbank und reparieren Sie sie dann mit db_recover.</translation>
    </message>
    <message>
        <source>A host runs another version of Grid Engine than the master.</source>
        <translation>Auf einem Host läuft eine andere Version von Grid Engine als auf dem Master.</translation>
    </message>
    <message>
        <source>Install the master&apos;s version there.</source>
        <translation>Installieren Sie dort die Version des Masters.</translation>
    </message>
    <message>
        <source>The master has no room for more event clients, which “qsub -sync” and DRMAA need.</source>
        <translation>Der Master hat keinen Platz für weitere Event-Clients, die „qsub -sync“ und DRMAA brauchen.</translation>
    </message>
    <message>
        <source>Raise MAX_DYN_EC in qmaster_params.</source>
        <translation>Erhöhen Sie MAX_DYN_EC in qmaster_params.</translation>
    </message>
    <message>
        <source>A host does not know the job&apos;s owner, so the job cannot start there.</source>
        <translation>Ein Host kennt den Eigentümer des Jobs nicht, daher kann der Job dort nicht starten.</translation>
    </message>
    <message>
        <source>Check “id USER” on the hosts that the log names, and their connection to LDAP or NIS. Then clear the job&apos;s error.</source>
        <translation>Prüfen Sie „id USER“ auf den Hosts, die das Log nennt, und deren Verbindung zu LDAP oder NIS. Setzen Sie dann den Fehler des Jobs zurück.</translation>
    </message>
    <message>
        <source>A host cannot make a job&apos;s temporary or spool folder.</source>
        <translation>Ein Host kann den temporären Ordner oder den Spool-Ordner eines Jobs nicht anlegen.</translation>
    </message>
    <message>
        <source>Check the space and permissions of the queue&apos;s tmpdir and of execd_spool_dir there. Then clear the queue&apos;s error.</source>
        <translation>Prüfen Sie dort Platz und Rechte von tmpdir der Queue und von execd_spool_dir. Setzen Sie dann den Fehler der Queue zurück.</translation>
    </message>
    <message>
        <source>A host runs more jobs than gid_range has ids.</source>
        <translation>Auf einem Host laufen mehr Jobs, als gid_range IDs hat.</translation>
    </message>
    <message>
        <source>Widen gid_range with “qconf -mconf”.</source>
        <translation>Erweitern Sie gid_range mit „qconf -mconf“.</translation>
    </message>
    <message>
        <source>complex_values %1 of the global host</source>
        <translation>complex_values %1 des globalen Hosts</translation>
    </message>
    <message>
        <source>A load sensor reports that %1 are free.</source>
        <translation>Ein Lastsensor meldet %1 als frei.</translation>
    </message>
    <message>
        <source>The request of %1 counts once for each of the job&apos;s %2 slots.</source>
        <translation>Die Anforderung von %1 zählt einmal für jeden der %2 Slots des Jobs.</translation>
    </message>
    <message>
        <source>The parallel environment %1 keeps all slots on one host, with allocation_rule $pe_slots.</source>
        <translation>Die parallele Umgebung %1 hält mit allocation_rule $pe_slots alle Slots auf einem Host.</translation>
    </message>
    <message>
        <source>The parallel environment %1 puts exactly %2 slots on each host, with allocation_rule %2.</source>
        <translation>Die parallele Umgebung %1 legt mit allocation_rule %2 genau %2 Slots auf jeden Host.</translation>
    </message>
    <message>
        <source>the parallel environment %1</source>
        <translation>die parallele Umgebung %1</translation>
    </message>
    <message>
        <source>slots %1 of the parallel environment %2</source>
        <translation>slots %1 der parallelen Umgebung %2</translation>
    </message>
    <message>
        <source>the scheduler</source>
        <translation>der Scheduler</translation>
    </message>
    <message>
        <source>maxujobs %1 of the scheduler&apos;s configuration</source>
        <translation>maxujobs %1 der Scheduler-Konfiguration</translation>
    </message>
    <message>
        <source>no %1 at all</source>
        <translation>%1 fehlt ganz</translation>
    </message>
    <message>
        <source>%1 is left, and the job asks for %2 for each slot</source>
        <translation>%1 ist übrig, und der Job fordert %2 je Slot an</translation>
    </message>
    <message>
        <source>%1, and the job asks for %2</source>
        <translation>%1, und der Job fordert %2 an</translation>
    </message>
    <message>
        <source>%1 has %2 of its slots=%3 free</source>
        <translation>%1 hat %2 von slots=%3 frei</translation>
    </message>
    <message>
        <source>%1 is in state %2</source>
        <translation>%1 ist im Zustand %2</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>Queue %1</translation>
    </message>
    <message>
        <source>%1 of queue %2</source>
        <translation>%1 der Queue %2</translation>
    </message>
    <message>
        <source>Queue %1 has %2 %3.</source>
        <translation>Queue %1 hat %2 %3.</translation>
    </message>
    <message>
        <source>Job %1 asks for the parallel environment %2, which none of its queues offers.</source>
        <translation>Job %1 fordert die parallele Umgebung %2 an, die keine seiner Queues anbietet.</translation>
    </message>
    <message>
        <source>An administrator can admit the owner with “qconf -au”, or change the lists of users and projects there.</source>
        <translation>Ein Administrator kann den Eigentümer mit „qconf -au“ zulassen oder dort die Listen der Benutzer und Projekte ändern.</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because you or its project have no permission for %2. Please ask an administrator for access.</source>
        <translation>Job %1 kann nicht starten, weil Ihnen oder seinem Projekt die Berechtigung für %2 fehlt. Bitten Sie einen Administrator um Zugriff.</translation>
    </message>
    <message>
        <source>Job %1 does not ask for %2, which every job must do to run on %3.</source>
        <translation>Job %1 fordert %2 nicht an. Das muss aber jeder Job tun, der auf %3 laufen soll.</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because these hosts take only jobs that ask for %2. You can add that with “-l”.</source>
        <translation>Job %1 kann nicht starten, weil diese Hosts nur Jobs annehmen, die %2 anfordern. Sie können das mit „-l“ ergänzen.</translation>
    </message>
    <message>
        <source>closed to the job by an access list</source>
        <translation>durch eine Zugriffsliste für den Job gesperrt</translation>
    </message>
    <message>
        <source>only for jobs that ask for %1</source>
        <translation>nur für Jobs, die %1 anfordern</translation>
    </message>
    <message>
        <source>without the parallel environment %1</source>
        <translation>ohne die parallele Umgebung %1</translation>
    </message>
    <message>
        <source>Job %1 asks for %2 slots, and the parallel environment %3 gives only multiples of %4.</source>
        <translation>Job %1 fordert %2 Slots an, und die parallele Umgebung %3 vergibt nur Vielfache von %4.</translation>
    </message>
    <message>
        <source>The setting is %1.</source>
        <translation>Die Einstellung ist %1.</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner must ask for such a multiple.</source>
        <translation>Warten hilft nicht. Der Eigentümer muss ein solches Vielfaches anfordern.</translation>
    </message>
    <message>
        <source>Waiting will not help. Please ask for such a multiple.</source>
        <translation>Warten hilft nicht. Bitte fordern Sie ein solches Vielfaches an.</translation>
    </message>
    <message>
        <source>sge_qmaster answers, but its scheduler thread is not running, so no job starts.</source>
        <translation>sge_qmaster antwortet, aber sein Scheduler-Thread läuft nicht, daher startet kein Job.</translation>
    </message>
    <message>
        <source>“qconf -sss” names no scheduling host.</source>
        <translation>„qconf -sss“ nennt keinen Scheduling-Host.</translation>
    </message>
    <message>
        <source>Start it with “qconf -at scheduler”. If it stops again, look at the end of the master&apos;s messages.</source>
        <translation>Starten Sie ihn mit „qconf -at scheduler“. Stoppt er erneut, sehen Sie am Ende der Datei messages des Masters nach.</translation>
    </message>
    <message>
        <source>The master holds %L1 jobs, and refuses new ones at max_jobs=%2.</source>
        <translation>Der Master hat %L1 Jobs und lehnt bei max_jobs=%2 neue ab.</translation>
    </message>
    <message>
        <source>These users cannot submit more jobs, because of max_u_jobs=%1: %2.</source>
        <translation>Diese Benutzer können wegen max_u_jobs=%1 keine weiteren Jobs einreichen: %2.</translation>
    </message>
    <message numerus="yes">
        <source>In the last hour, %Ln submission(s) were refused with “%1”.</source>
        <translation>
            <numerusform>In der letzten Stunde wurde %Ln Einreichung mit „%1“ abgelehnt.</numerusform>
            <numerusform>In der letzten Stunde wurden %Ln Einreichungen mit „%1“ abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no parallel environment.</source>
        <translation>Der Cluster hat keine parallele Umgebung.</translation>
    </message>
    <message>
        <source>The cluster&apos;s parallel environments are: %1.</source>
        <translation>Die parallelen Umgebungen des Clusters sind: %1.</translation>
    </message>
    <message>
        <source>The job must name one that exists with -pe, or an administrator can add one with “qconf -ap”, and put it in a queue&apos;s pe_list.</source>
        <translation>Der Job muss mit -pe eine vorhandene nennen, oder ein Administrator kann mit „qconf -ap“ eine anlegen und in die pe_list einer Queue eintragen.</translation>
    </message>
    <message>
        <source>“qconf -sc” lists the resources that a job may ask for.</source>
        <translation>„qconf -sc“ listet die Ressourcen auf, die ein Job anfordern darf.</translation>
    </message>
    <message>
        <source>An administrator can allow that host with “qconf -as”.</source>
        <translation>Ein Administrator kann diesen Host mit „qconf -as“ zulassen.</translation>
    </message>
    <message>
        <source>Grid Engine&apos;s scheduler thread is not running</source>
        <translation>Der Scheduler-Thread von Grid Engine läuft nicht</translation>
    </message>
    <message>
        <source>Grid Engine has lately refused submissions</source>
        <translation>Grid Engine hat kürzlich Einreichungen abgelehnt</translation>
    </message>
    <message>
        <source>the %1 of queue instance %2@%3</source>
        <translation>der Wert %1 der Queue-Instanz %2@%3</translation>
    </message>
    <message>
        <source>The queue&apos;s prolog failed.</source>
        <translation>Der Prolog der Queue ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The start script of its parallel environment failed.</source>
        <translation>Das Startskript seiner parallelen Umgebung ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Its input or output file could not be opened.</source>
        <translation>Seine Eingabe- oder Ausgabedatei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Its shell was not found.</source>
        <translation>Seine Shell wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Its working folder could not be entered.</source>
        <translation>Der Wechsel in seinen Arbeitsordner war nicht möglich.</translation>
    </message>
    <message>
        <source>The execution daemon could not set the job up.</source>
        <translation>Der Execution-Daemon konnte den Job nicht einrichten.</translation>
    </message>
    <message>
        <source>Queue %1 has shell_start_mode posix_compliant, so it ignores a script&apos;s #! line, and runs it with %2 unless the job names a shell with -S. A script for sh or bash fails then.</source>
        <translation>Queue %1 hat shell_start_mode posix_compliant. Sie ignoriert daher die #!-Zeile eines Skripts und führt es mit %2 aus, sofern der Job nicht mit -S eine Shell nennt. Ein Skript für sh oder bash schlägt dann fehl.</translation>
    </message>
    <message>
        <source>Grid Engine records qdel in the same way as a kill by anything else. The qmaster&apos;s messages name who deleted a job if its loglevel is log_info.</source>
        <translation>Grid Engine zeichnet qdel genauso auf wie jedes andere Beenden von außen. Die Datei messages des qmaster nennt, wer einen Job gelöscht hat, wenn sein loglevel log_info ist.</translation>
    </message>
    <message>
        <source>Its host is over the suspend_thresholds of queue %1.</source>
        <translation>Sein Host liegt über den suspend_thresholds der Queue %1.</translation>
    </message>
    <message>
        <source>Its owner or an administrator suspended it. “qmod -usj %1” lets it continue.</source>
        <translation>Sein Eigentümer oder ein Administrator hat ihn suspendiert. Mit „qmod -usj %1“ läuft er weiter.</translation>
    </message>
    <message>
        <source>Its queue instance is suspended (%1).</source>
        <translation>Seine Queue-Instanz ist suspendiert (%1).</translation>
    </message>
    <message>
        <source>the quota “%1”</source>
        <translation>das Kontingent „%1“</translation>
    </message>
    <message>
        <source>%1 in rule %2 of the resource quotas</source>
        <translation>%1 in Regel %2 der Ressourcenkontingente</translation>
    </message>
    <message>
        <source>“qconf -srqs %1” shows the rule. The owner can ask for less, or an administrator can raise the quota.</source>
        <translation>„qconf -srqs %1“ zeigt die Regel. Der Eigentümer kann weniger anfordern, oder ein Administrator kann das Kontingent erhöhen.</translation>
    </message>
    <message>
        <source>Job %1 asks for more than your quota allows. You can ask for less, or ask an administrator for more.</source>
        <translation>Job %1 fordert mehr an, als Ihr Kontingent erlaubt. Sie können weniger anfordern oder einen Administrator um mehr bitten.</translation>
    </message>
    <message>
        <source>If the node will not come back, “qdel -p %1” purges the job. That does not stop its processes: if the node is only cut off, they run on.</source>
        <translation>Wenn der Knoten nicht zurückkommt, entfernt „qdel -p %1“ den Job. Das stoppt seine Prozesse nicht: Ist der Knoten nur abgeschnitten, laufen sie weiter.</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>Jobs: %1</translation>
    </message>
    <message>
        <source>Owners: %1</source>
        <translation>Eigentümer: %1</translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) timed out after %1, which is %2.</source>
        <translation>
            <numerusform>In den letzten 24 Stunden hat %Ln Job nach %1 sein Zeitlimit erreicht; das ist %2.</numerusform>
            <numerusform>In den letzten 24 Stunden haben %Ln Jobs nach %1 ihr Zeitlimit erreicht; das ist %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>They could have asked for up to %1.</source>
        <translation>Sie hätten bis zu %1 anfordern können.</translation>
    </message>
    <message>
        <source>Your jobs were ended after %1, the default for a job that names no time. Ask for the time that they need with --time.</source>
        <translation>Ihre Jobs wurden nach %1 beendet, dem Standard für Jobs ohne Zeitangabe. Fordern Sie die nötige Zeit mit --time an.</translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) ran out of memory under the default, which is %1.</source>
        <translation>
            <numerusform>In den letzten 24 Stunden ging %Ln Job mit dem Standardwert der Speicher aus; das ist %1.</numerusform>
            <numerusform>In den letzten 24 Stunden ging %Ln Jobs mit dem Standardwert der Speicher aus; das ist %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jobs ran out of memory, because they had only the default amount. Ask for the memory that they need with --mem.</source>
        <translation>Ihren Jobs ging der Speicher aus, weil sie nur die Standardmenge hatten. Fordern Sie den nötigen Speicher mit --mem an.</translation>
    </message>
    <message>
        <source>Only the last %1 jobs that reached a limit were read.</source>
        <translation>Nur die letzten %1 Jobs, die ein Limit erreicht haben, wurden gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) could not be started on %1.</source>
        <translation>
            <numerusform>In den letzten 24 Stunden konnte %Ln Job auf %1 nicht gestartet werden.</numerusform>
            <numerusform>In den letzten 24 Stunden konnten %Ln Jobs auf %1 nicht gestartet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jobs could not be started on their nodes. Check that their working folder and their output folder exist there, and that you may write to them.</source>
        <translation>Ihre Jobs konnten auf ihren Knoten nicht gestartet werden. Prüfen Sie, ob Arbeitsordner und Ausgabeordner dort existieren und ob Sie hineinschreiben dürfen.</translation>
    </message>
    <message>
        <source>Many jobs were ended by a default limit of time or memory</source>
        <translation>Viele Jobs wurden durch ein Standardlimit für Zeit oder Speicher beendet</translation>
    </message>
    <message>
        <source>Many jobs could not be started on their nodes</source>
        <translation>Viele Jobs konnten auf ihren Knoten nicht gestartet werden</translation>
    </message>
    <message>
        <source>The head node has no slurm.conf that this account can read.</source>
        <translation>Der Head-Node hat keine slurm.conf, die dieses Konto lesen kann.</translation>
    </message>
    <message>
        <source>slurmd finds %1 there, and slurm.conf says %2.</source>
        <translation>slurmd findet dort %1, und slurm.conf nennt %2.</translation>
    </message>
    <message>
        <source>There is no gres.conf there.</source>
        <translation>Dort gibt es keine gres.conf.</translation>
    </message>
    <message>
        <source>gres.conf has: %1</source>
        <translation>In gres.conf steht: %1</translation>
    </message>
    <message>
        <source>slurmd finds %L1 MiB of memory there, and slurm.conf says RealMemory=%2.</source>
        <translation>slurmd findet dort %L1 MiB Speicher, und slurm.conf nennt RealMemory=%2.</translation>
    </message>
    <message>
        <source>slurmd finds %1 CPUs there, as Sockets=%2 CoresPerSocket=%3 ThreadsPerCore=%4, and slurm.conf describes more (%5 CPUs).</source>
        <translation>slurmd findet dort %1 CPUs, als Sockets=%2 CoresPerSocket=%3 ThreadsPerCore=%4, und slurm.conf beschreibt mehr (%5 CPUs).</translation>
    </message>
    <message>
        <source>The disk of %1 there is smaller than TmpDisk in slurm.conf.</source>
        <translation>Der Datenträger von %1 ist dort kleiner als TmpDisk in slurm.conf.</translation>
    </message>
    <message>
        <source>If the node or slurm.conf has changed since slurmd started, restart slurmd.</source>
        <translation>Wenn sich der Knoten oder slurm.conf seit dem Start von slurmd geändert hat, starten Sie slurmd neu.</translation>
    </message>
    <message>
        <source>If the node used to have more, repair its hardware or its BIOS settings.</source>
        <translation>Wenn der Knoten früher mehr hatte, reparieren Sie seine Hardware oder seine BIOS-Einstellungen.</translation>
    </message>
    <message>
        <source>The hardware there now agrees with slurm.conf, but Slurm does not lift such a drain by itself.</source>
        <translation>Die Hardware dort stimmt jetzt mit slurm.conf überein, aber Slurm hebt eine solche Leerung nicht von selbst auf.</translation>
    </message>
    <message>
        <source>Process %1 (%2) of %3 waits for a disk or a file server.</source>
        <translation>Prozess %1 (%2) von %3 wartet auf einen Datenträger oder Dateiserver.</translation>
    </message>
    <message>
        <source>Process %1 (%2) of %3 is held by a debugger or tracer.</source>
        <translation>Prozess %1 (%2) von %3 wird von einem Debugger oder Tracer festgehalten.</translation>
    </message>
    <message>
        <source>A process that cannot be killed is still there.</source>
        <translation>Ein Prozess, der sich nicht beenden lässt, ist noch vorhanden.</translation>
    </message>
    <message>
        <source>A job&apos;s process took longer to end than the %1 of UnkillableStepTimeout, and has gone since.</source>
        <translation>Der Prozess eines Jobs brauchte zum Beenden länger als die %1 von UnkillableStepTimeout und ist inzwischen verschwunden.</translation>
    </message>
    <message>
        <source>No process there is blocked now.</source>
        <translation>Dort ist jetzt kein Prozess blockiert.</translation>
    </message>
    <message>
        <source>The %1 script, %2, does not exist there.</source>
        <translation>Das %1-Skript, %2, existiert dort nicht.</translation>
    </message>
    <message>
        <source>The %1 script, %2, is not executable there.</source>
        <translation>Das %1-Skript, %2, ist dort nicht ausführbar.</translation>
    </message>
    <message>
        <source>The %1 script, %2, ran longer there than %3 allows.</source>
        <translation>Das %1-Skript, %2, lief dort länger, als %3 erlaubt.</translation>
    </message>
    <message>
        <source>The %1 script, %2, ended there with a status other than 0.</source>
        <translation>Das %1-Skript, %2, endete dort mit einem anderen Status als 0.</translation>
    </message>
    <message>
        <source>The Epilog script, %1, is still running there.</source>
        <translation>Das Epilog-Skript, %1, läuft dort noch.</translation>
    </message>
    <message>
        <source>It has run for %1.</source>
        <translation>Es läuft seit %1.</translation>
    </message>
    <message>
        <source>Put the old ClusterName back, or point StateSaveLocation at this cluster&apos;s state. If the change is meant, remove the file clustername there.</source>
        <translation>Stellen Sie den alten ClusterName wieder her oder richten Sie StateSaveLocation auf den Zustand dieses Clusters. Ist die Änderung gewollt, entfernen Sie dort die Datei clustername.</translation>
    </message>
    <message>
        <source>Keep a copy of StateSaveLocation, and restore the file from a backup or its .old copy. “slurmctld -i” starts without what cannot be read, and loses those jobs.</source>
        <translation>Sichern Sie eine Kopie von StateSaveLocation und stellen Sie die Datei aus einem Backup oder ihrer .old-Kopie wieder her. „slurmctld -i“ startet ohne das Unlesbare und verliert diese Jobs.</translation>
    </message>
    <message>
        <source>The host&apos;s name is in no node line of its slurm.conf.</source>
        <translation>Der Name des Hosts steht in keiner Knotenzeile seiner slurm.conf.</translation>
    </message>
    <message>
        <source>Correct the host&apos;s name, or NodeName and NodeHostname.</source>
        <translation>Korrigieren Sie den Hostnamen oder NodeName und NodeHostname.</translation>
    </message>
    <message>
        <source>The host&apos;s name is not the one in SlurmctldHost.</source>
        <translation>Der Name des Hosts ist nicht der in SlurmctldHost.</translation>
    </message>
    <message>
        <source>Correct the host&apos;s name, or SlurmctldHost.</source>
        <translation>Korrigieren Sie den Hostnamen oder SlurmctldHost.</translation>
    </message>
    <message>
        <source>A partition in slurm.conf names a node that has no line of its own.</source>
        <translation>Eine Partition in slurm.conf nennt einen Knoten, der keine eigene Zeile hat.</translation>
    </message>
    <message>
        <source>Correct the node and partition lines.</source>
        <translation>Korrigieren Sie die Knoten- und Partitionszeilen.</translation>
    </message>
    <message>
        <source>slurm.conf defines a node twice.</source>
        <translation>slurm.conf definiert einen Knoten doppelt.</translation>
    </message>
    <message>
        <source>Keep one line for each node. It may still be in several partitions.</source>
        <translation>Behalten Sie eine Zeile je Knoten. Er darf trotzdem in mehreren Partitionen sein.</translation>
    </message>
    <message>
        <source>slurm.conf, with the files that it includes, defines no node or no partition.</source>
        <translation>slurm.conf definiert samt den eingebundenen Dateien keinen Knoten oder keine Partition.</translation>
    </message>
    <message>
        <source>Correct the line that the log names.</source>
        <translation>Korrigieren Sie die Zeile, die das Log nennt.</translation>
    </message>
    <message>
        <source>A device that gres.conf names does not exist.</source>
        <translation>Ein in gres.conf genanntes Gerät existiert nicht.</translation>
    </message>
    <message>
        <source>Load the GPU&apos;s driver so that its device files exist, repair the GPU, or correct gres.conf and the node&apos;s line.</source>
        <translation>Laden Sie den Treiber der GPU, damit ihre Gerätedateien existieren, reparieren Sie die GPU oder korrigieren Sie gres.conf und die Zeile des Knotens.</translation>
    </message>
    <message>
        <source>Install the driver and a Slurm that was built with NVML, or list the devices in gres.conf.</source>
        <translation>Installieren Sie den Treiber und ein mit NVML gebautes Slurm, oder führen Sie die Geräte in gres.conf auf.</translation>
    </message>
    <message>
        <source>Make CgroupPlugin in cgroup.conf match the host&apos;s version of cgroups, and install that plugin.</source>
        <translation>Passen Sie CgroupPlugin in cgroup.conf an die cgroups-Version des Hosts an und installieren Sie dieses Plugin.</translation>
    </message>
    <message>
        <source>A plugin that the configuration asks for is missing, or is of another version.</source>
        <translation>Ein Plugin, das die Konfiguration verlangt, fehlt oder hat eine andere Version.</translation>
    </message>
    <message>
        <source>Install the plugin that the log names, or correct the setting.</source>
        <translation>Installieren Sie das Plugin, das das Log nennt, oder korrigieren Sie die Einstellung.</translation>
    </message>
    <message>
        <source>slurmdbd.conf has the wrong owner or mode.</source>
        <translation>slurmdbd.conf hat den falschen Eigentümer oder Modus.</translation>
    </message>
    <message>
        <source>Start the database and slurmdbd first.</source>
        <translation>Starten Sie zuerst die Datenbank und slurmdbd.</translation>
    </message>
    <message>
        <source>The account in SlurmUser does not exist there.</source>
        <translation>Das Konto in SlurmUser existiert dort nicht.</translation>
    </message>
    <message>
        <source>Create it, with the same uid as on the other hosts.</source>
        <translation>Legen Sie es mit derselben UID wie auf den anderen Hosts an.</translation>
    </message>
    <message>
        <source>The key must belong to the munge account, with mode 400 or 600, in folders that only that account and root can write.</source>
        <translation>Der Schlüssel muss dem Konto munge gehören, Modus 400 oder 600 haben und in Ordnern liegen, in die nur dieses Konto und root schreiben können.</translation>
    </message>
    <message>
        <source>The database refuses slurmdbd&apos;s login.</source>
        <translation>Die Datenbank lehnt die Anmeldung von slurmdbd ab.</translation>
    </message>
    <message>
        <source>slurmdbd cannot connect to its database.</source>
        <translation>slurmdbd kann sich nicht mit seiner Datenbank verbinden.</translation>
    </message>
    <message>
        <source>Check that the database runs, and StorageHost and StoragePort in slurmdbd.conf.</source>
        <translation>Prüfen Sie, ob die Datenbank läuft, sowie StorageHost und StoragePort in slurmdbd.conf.</translation>
    </message>
    <message>
        <source>The database is from a Slurm that is too old for this slurmdbd.</source>
        <translation>Die Datenbank stammt von einem Slurm, das für diesen slurmdbd zu alt ist.</translation>
    </message>
    <message>
        <source>Upgrade through a version in between.</source>
        <translation>Aktualisieren Sie über eine Zwischenversion.</translation>
    </message>
    <message>
        <source>The accounting database fails queries: it is locked, full or damaged.</source>
        <translation>Abfragen der Accounting-Datenbank schlagen fehl: Sie ist gesperrt, voll oder beschädigt.</translation>
    </message>
    <message>
        <source>Check the database&apos;s disk and log. Slurm needs innodb_lock_wait_timeout=900 and a large innodb_buffer_pool_size.</source>
        <translation>Prüfen Sie Datenträger und Log der Datenbank. Slurm braucht innodb_lock_wait_timeout=900 und einen großen Wert für innodb_buffer_pool_size.</translation>
    </message>
    <message>
        <source>The controller cannot hand its records to slurmdbd.</source>
        <translation>Der Controller kann seine Datensätze nicht an slurmdbd übergeben.</translation>
    </message>
    <message>
        <source>The accounting counts more use than the cluster has, as happens with runaway jobs.</source>
        <translation>Das Accounting zählt mehr Nutzung, als der Cluster hergibt, wie es bei Runaway-Jobs vorkommt.</translation>
    </message>
    <message>
        <source>Look at “sacctmgr show runawayjobs”.</source>
        <translation>Sehen Sie sich „sacctmgr show runawayjobs“ an.</translation>
    </message>
    <message>
        <source>A host sends messages that are signed with another munge key.</source>
        <translation>Ein Host sendet Nachrichten, die mit einem anderen munge-Schlüssel signiert sind.</translation>
    </message>
    <message>
        <source>Messages arrive with a time that is minutes off, so a host&apos;s clock is wrong, or the daemon is far behind with its work.</source>
        <translation>Nachrichten treffen mit einer um Minuten abweichenden Zeit ein. Die Uhr eines Hosts geht also falsch, oder der Daemon ist mit seiner Arbeit weit im Rückstand.</translation>
    </message>
    <message>
        <source>Start munged.</source>
        <translation>Starten Sie munged.</translation>
    </message>
    <message>
        <source>A host runs a version of Slurm that is too old or too new for this daemon.</source>
        <translation>Auf einem Host läuft eine Slurm-Version, die für diesen Daemon zu alt oder zu neu ist.</translation>
    </message>
    <message>
        <source>Give SlurmUser the same name and uid on every host.</source>
        <translation>Geben Sie SlurmUser auf jedem Host denselben Namen und dieselbe UID.</translation>
    </message>
    <message>
        <source>Add it to /etc/hosts or DNS, or correct it in slurm.conf.</source>
        <translation>Tragen Sie ihn in /etc/hosts oder im DNS ein, oder korrigieren Sie ihn in slurm.conf.</translation>
    </message>
    <message>
        <source>The controller has had more requests than it has threads.</source>
        <translation>Der Controller hatte mehr Anfragen, als er Threads hat.</translation>
    </message>
    <message>
        <source>The daemon has run out of file descriptors.</source>
        <translation>Dem Daemon sind die Dateideskriptoren ausgegangen.</translation>
    </message>
    <message>
        <source>Raise LimitNOFILE in its service, and restart it.</source>
        <translation>Erhöhen Sie LimitNOFILE in seinem Dienst und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>Saving the controller&apos;s state is slow, which delays everything.</source>
        <translation>Das Speichern des Controller-Zustands ist langsam und verzögert alles.</translation>
    </message>
    <message>
        <source>Move StateSaveLocation to a fast disk that nothing else keeps busy.</source>
        <translation>Verlegen Sie StateSaveLocation auf einen schnellen Datenträger, den nichts anderes auslastet.</translation>
    </message>
    <message>
        <source>Power saving is off, because its programs or settings cannot be used.</source>
        <translation>Das Energiesparen ist aus, weil seine Programme oder Einstellungen nicht verwendbar sind.</translation>
    </message>
    <message>
        <source>Make ResumeProgram and SuspendProgram executable for SlurmUser, and restart slurmctld.</source>
        <translation>Machen Sie ResumeProgram und SuspendProgram für SlurmUser ausführbar und starten Sie slurmctld neu.</translation>
    </message>
    <message>
        <source>The site&apos;s job_submit.lua has an error.</source>
        <translation>Die job_submit.lua des Standorts enthält einen Fehler.</translation>
    </message>
    <message>
        <source>Correct the line of the script that the log names.</source>
        <translation>Korrigieren Sie die Skriptzeile, die das Log nennt.</translation>
    </message>
    <message>
        <source>PrologSlurmctld or EpilogSlurmctld fails. A job whose prolog fails is requeued or cancelled.</source>
        <translation>PrologSlurmctld oder EpilogSlurmctld schlägt fehl. Ein Job, dessen Prolog fehlschlägt, wird neu eingereiht oder abgebrochen.</translation>
    </message>
    <message>
        <source>Run the script as SlurmUser on the controller&apos;s host, and fix it.</source>
        <translation>Führen Sie das Skript als SlurmUser auf dem Host des Controllers aus und korrigieren Sie es.</translation>
    </message>
    <message>
        <source>The controller cannot send mail about jobs.</source>
        <translation>Der Controller kann keine E-Mails zu Jobs senden.</translation>
    </message>
    <message>
        <source>Check MailProg, by running it as SlurmUser.</source>
        <translation>Prüfen Sie MailProg, indem Sie es als SlurmUser ausführen.</translation>
    </message>
    <message>
        <source>A job&apos;s owner is unknown to a host, so the job cannot start there.</source>
        <translation>Der Eigentümer eines Jobs ist einem Host unbekannt, daher kann der Job dort nicht starten.</translation>
    </message>
    <message>
        <source>Check that “id USER” gives the same uid on the head node and on that host.</source>
        <translation>Prüfen Sie, ob „id USER“ auf dem Head-Node und auf diesem Host dieselbe UID liefert.</translation>
    </message>
    <message>
        <source>A SPANK plugin fails, so jobs cannot start.</source>
        <translation>Ein SPANK-Plugin schlägt fehl, daher können Jobs nicht starten.</translation>
    </message>
    <message>
        <source>Install the plugin that the log names, or take it out of plugstack.conf.</source>
        <translation>Installieren Sie das Plugin, das das Log nennt, oder entfernen Sie es aus plugstack.conf.</translation>
    </message>
    <message>
        <source>A node did not know of a job that it should have been running, so the job was requeued or ended.</source>
        <translation>Ein Knoten kannte einen Job nicht, den er hätte ausführen sollen. Daher wurde der Job neu eingereiht oder beendet.</translation>
    </message>
    <message>
        <source>Look at the log of that node&apos;s slurmd. If nodes start jobs slowly, raise BatchStartTimeout.</source>
        <translation>Sehen Sie im Log des slurmd dieses Knotens nach. Wenn Knoten Jobs langsam starten, erhöhen Sie BatchStartTimeout.</translation>
    </message>
    <message>
        <source>Its key, /etc/munge/munge.key, is missing or empty.</source>
        <translation>Sein Schlüssel, /etc/munge/munge.key, fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>Its key has mode %1, and munged refuses a key that others may use.</source>
        <translation>Sein Schlüssel hat den Modus %1, und munged lehnt einen Schlüssel ab, den andere verwenden dürfen.</translation>
    </message>
    <message>
        <source>Its key does not belong to the munge account.</source>
        <translation>Sein Schlüssel gehört nicht dem Konto munge.</translation>
    </message>
    <message>
        <source>Anybody may write to %1, and munged refuses to start then.</source>
        <translation>Jeder darf in %1 schreiben, und munged verweigert dann den Start.</translation>
    </message>
    <message>
        <source>munge says: %1</source>
        <translation>munge meldet: %1</translation>
    </message>
    <message>
        <source>%1 is not running there.</source>
        <translation>%1 läuft dort nicht.</translation>
    </message>
    <message>
        <source>The key must be the cluster&apos;s, and belong to the munge account, with mode 400 or 600, in folders that only that account and root can write. Then start munged.</source>
        <translation>Der Schlüssel muss der des Clusters sein, dem Konto munge gehören, Modus 400 oder 600 haben und in Ordnern liegen, in die nur dieses Konto und root schreiben können. Starten Sie dann munged.</translation>
    </message>
    <message>
        <source>munged cannot be reached there, so Slurm can neither sign nor check a message.</source>
        <translation>munged ist dort nicht erreichbar, daher kann Slurm Nachrichten weder signieren noch prüfen.</translation>
    </message>
    <message>
        <source>Check that munged runs, and that its socket&apos;s folder is open to all users.</source>
        <translation>Prüfen Sie, ob munged läuft und ob der Ordner seines Sockets für alle Benutzer zugänglich ist.</translation>
    </message>
    <message>
        <source>The munge key there differs from the head node&apos;s.</source>
        <translation>Der dortige munge-Schlüssel weicht von dem des Head-Nodes ab.</translation>
    </message>
    <message>
        <source>munged runs there, and rejects a credential from the head node as invalid.</source>
        <translation>munged läuft dort und weist ein Credential vom Head-Node als ungültig zurück.</translation>
    </message>
    <message>
        <source>munge rejects messages from a clock that is over 5 min off.</source>
        <translation>munge weist Nachrichten zurück, wenn die Uhr um mehr als 5 min abweicht.</translation>
    </message>
    <message>
        <source>Correct the clock that is wrong, and check its time service.</source>
        <translation>Stellen Sie die falsch gehende Uhr richtig und prüfen Sie ihren Zeitdienst.</translation>
    </message>
    <message>
        <source>slurm.conf has: %1</source>
        <translation>In slurm.conf steht: %1</translation>
    </message>
    <message>
        <source>“slurmd -C” finds: %1</source>
        <translation>„slurmd -C“ findet: %1</translation>
    </message>
    <message>
        <source>Correct NodeAddr in slurm.conf, the entry in /etc/hosts or DNS, or that host&apos;s name.</source>
        <translation>Korrigieren Sie NodeAddr in slurm.conf, den Eintrag in /etc/hosts oder im DNS oder den Namen dieses Hosts.</translation>
    </message>
    <message>
        <source>slurmd is not running there, and cannot tell which node it is: the host&apos;s name is in no node line of its slurm.conf.</source>
        <translation>slurmd läuft dort nicht und kann nicht erkennen, welcher Knoten er ist: Der Name des Hosts steht in keiner Knotenzeile seiner slurm.conf.</translation>
    </message>
    <message>
        <source>The host calls itself %1.</source>
        <translation>Der Host nennt sich %1.</translation>
    </message>
    <message>
        <source>Correct the host&apos;s name or its slurm.conf, and start slurmd.</source>
        <translation>Korrigieren Sie den Namen des Hosts oder seine slurm.conf und starten Sie slurmd.</translation>
    </message>
    <message>
        <source>slurmd there is version %1, and may not be newer than the controller, which is %2.</source>
        <translation>slurmd hat dort Version %1, darf aber nicht neuer sein als der Controller mit Version %2.</translation>
    </message>
    <message>
        <source>slurmd there is version %1, which is too old for the controller, which is %2.</source>
        <translation>slurmd hat dort Version %1 und ist damit zu alt für den Controller mit Version %2.</translation>
    </message>
    <message>
        <source>Install the controller&apos;s version there.</source>
        <translation>Installieren Sie dort die Version des Controllers.</translation>
    </message>
    <message>
        <source>The slurm.conf there differs from the head node&apos;s, in %1.</source>
        <translation>Die dortige slurm.conf weicht von der des Head-Nodes ab, und zwar in %1.</translation>
    </message>
    <message>
        <source>Copy the controller&apos;s slurm.conf there, and restart slurmd.</source>
        <translation>Kopieren Sie die slurm.conf des Controllers dorthin und starten Sie slurmd neu.</translation>
    </message>
    <message>
        <source>SlurmUser has uid %1 there, and %2 on the controller, so slurmd refuses the controller&apos;s requests.</source>
        <translation>SlurmUser hat dort die UID %1 und auf dem Controller %2, daher lehnt slurmd die Anfragen des Controllers ab.</translation>
    </message>
    <message>
        <source>Give that account uid %1 there, and restart slurmd.</source>
        <translation>Geben Sie diesem Konto dort die UID %1 und starten Sie slurmd neu.</translation>
    </message>
    <message>
        <source>slurmd is not running either.</source>
        <translation>Auch slurmd läuft nicht.</translation>
    </message>
    <message>
        <source>slurmd answers there now, but the boot took longer than %1 allows.</source>
        <translation>slurmd antwortet dort jetzt, aber das Booten dauerte länger, als %1 erlaubt.</translation>
    </message>
    <message>
        <source>slurmd answers there again, but with %1 a node stays down until somebody resumes it.</source>
        <translation>slurmd antwortet dort wieder, aber mit %1 gilt ein Knoten als ausgefallen, bis ihn jemand wieder in Betrieb nimmt.</translation>
    </message>
    <message>
        <source>The host answers ssh and slurmd runs there. No fault was found in its authentication, version, configuration or disks.</source>
        <translation>Der Host antwortet auf ssh, und slurmd läuft dort. Bei Authentifizierung, Version, Konfiguration und Datenträgern wurde kein Fehler gefunden.</translation>
    </message>
    <message>
        <source>No Slurm command can run, because slurm.conf has an error.</source>
        <translation>Kein Slurm-Befehl kann laufen, weil slurm.conf einen Fehler enthält.</translation>
    </message>
    <message>
        <source>No Slurm command can run, because this version of Slurm does not know the key %1 in slurm.conf.</source>
        <translation>Kein Slurm-Befehl kann laufen, weil diese Slurm-Version den Schlüssel %1 in slurm.conf nicht kennt.</translation>
    </message>
    <message>
        <source>No Slurm command can run on the head node, because %1 is a link to %2, which does not exist.</source>
        <translation>Auf dem Head-Node kann kein Slurm-Befehl laufen, weil %1 ein Link auf %2 ist und dieses Ziel nicht existiert.</translation>
    </message>
    <message>
        <source>No Slurm command can run on the head node, because it has no slurm.conf, and DNS names no controller to get one from.</source>
        <translation>Auf dem Head-Node kann kein Slurm-Befehl laufen, weil er keine slurm.conf hat und das DNS keinen Controller nennt, von dem sie zu beziehen wäre.</translation>
    </message>
    <message>
        <source>The fault is on the head node.</source>
        <translation>Der Fehler liegt auf dem Head-Node.</translation>
    </message>
    <message>
        <source>ResumeProgram, %1, is missing or not executable, so no node is powered up.</source>
        <translation>ResumeProgram, %1, fehlt oder ist nicht ausführbar, daher wird kein Knoten eingeschaltet.</translation>
    </message>
    <message>
        <source>That line is in %1.</source>
        <translation>Diese Zeile steht in %1.</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>The controller keeps the records meanwhile, up to a limit.</source>
        <translation>Der Controller bewahrt die Datensätze solange auf, bis zu einem Limit.</translation>
    </message>
    <message>
        <source>The accounting does not know this cluster (%1), so it records none of its jobs.</source>
        <translation>Das Accounting kennt diesen Cluster (%1) nicht und zeichnet daher keinen seiner Jobs auf.</translation>
    </message>
    <message>
        <source>no cluster</source>
        <translation>keinen Cluster</translation>
    </message>
    <message>
        <source>Add the cluster with “sacctmgr add cluster”, and restart slurmctld.</source>
        <translation>Fügen Sie den Cluster mit „sacctmgr add cluster“ hinzu und starten Sie slurmctld neu.</translation>
    </message>
    <message>
        <source>The accounting is set up, but does not answer.</source>
        <translation>Das Accounting ist eingerichtet, antwortet aber nicht.</translation>
    </message>
    <message>
        <source>sacctmgr says: %1</source>
        <translation>sacctmgr meldet: %1</translation>
    </message>
    <message>
        <source>Check that slurmdbd runs on the host and port in %1 and %2.</source>
        <translation>Prüfen Sie, ob slurmdbd auf dem Host und Port aus %1 und %2 läuft.</translation>
    </message>
    <message>
        <source>slurmdbd answers, but does not keep up with the controller, or refuses its records.</source>
        <translation>slurmdbd antwortet, hält aber mit dem Controller nicht Schritt oder lehnt dessen Datensätze ab.</translation>
    </message>
    <message>
        <source>Look for slow or failed queries in slurmdbd&apos;s log.</source>
        <translation>Suchen Sie im Log von slurmdbd nach langsamen oder fehlgeschlagenen Abfragen.</translation>
    </message>
    <message numerus="yes">
        <source>The accounting shows %Ln job(s) as still running or waiting, which the controller no longer has: %1.</source>
        <translation>
            <numerusform>Das Accounting führt %Ln Job noch als laufend oder wartend, den der Controller nicht mehr hat: %1.</numerusform>
            <numerusform>Das Accounting führt %Ln Jobs noch als laufend oder wartend, die der Controller nicht mehr hat: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These runaway records go on adding to their owners&apos; usage in reports, and keep their users from being deleted.</source>
        <translation>Diese Runaway-Datensätze erhöhen in Berichten weiter die Nutzung ihrer Eigentümer und verhindern, dass diese Benutzer gelöscht werden.</translation>
    </message>
    <message>
        <source>“sacctmgr show runawayjobs” offers to end them. That cannot be undone, and makes slurmdbd compute usage again.</source>
        <translation>„sacctmgr show runawayjobs“ bietet an, sie zu beenden. Das ist nicht rückgängig zu machen, und slurmdbd berechnet danach die Nutzung neu.</translation>
    </message>
    <message>
        <source>The accounting is set up, but does not work</source>
        <translation>Das Accounting ist eingerichtet, funktioniert aber nicht</translation>
    </message>
    <message>
        <source>Accounting records pile up in the controller</source>
        <translation>Accounting-Datensätze stauen sich im Controller</translation>
    </message>
    <message>
        <source>The accounting has unfinished jobs that the controller has forgotten</source>
        <translation>Das Accounting hat unbeendete Jobs, die der Controller vergessen hat</translation>
    </message>
    <message>
        <source>The controller is overloaded: %1 of its threads are busy.</source>
        <translation>Der Controller ist überlastet: %1 seiner Threads sind belegt.</translation>
    </message>
    <message>
        <source>%1 threads are busy, %L2 messages to nodes wait, and a scheduling cycle takes %L3 ms on average.</source>
        <translation>%1 Threads sind belegt, %L2 Nachrichten an Knoten warten, und ein Scheduling-Zyklus dauert im Mittel %L3 ms.</translation>
    </message>
    <message>
        <source>%1: %2 a second</source>
        <translation>%1: %2 je Sekunde</translation>
    </message>
    <message>
        <source>%1 sends the controller %2 requests a second, of %3 from all users.</source>
        <translation>%1 sendet dem Controller %2 Anfragen je Sekunde, von %3 aller Benutzer.</translation>
    </message>
    <message>
        <source>Ask %1 to pause between calls of squeue, sinfo or sbatch in loops. From Slurm 23.02, rl_enable in SlurmctldParameters limits each user&apos;s rate.</source>
        <translation>Bitten Sie %1, in Schleifen zwischen Aufrufen von squeue, sinfo oder sbatch zu pausieren. Ab Slurm 23.02 begrenzt rl_enable in SlurmctldParameters die Rate jedes Benutzers.</translation>
    </message>
    <message>
        <source>Backfill looks at only %L1 of %L2 waiting jobs, while %3 are idle.</source>
        <translation>Backfill betrachtet nur %L1 von %L2 wartenden Jobs, während %3 frei sind.</translation>
    </message>
    <message>
        <source>It stops at bf_max_job_test=%1, so later jobs cannot fill a gap.</source>
        <translation>Es stoppt bei bf_max_job_test=%1, daher können spätere Jobs keine Lücke füllen.</translation>
    </message>
    <message>
        <source>Raise bf_max_job_test in SchedulerParameters, or set bf_max_job_user so that one user&apos;s jobs cannot use it up.</source>
        <translation>Erhöhen Sie bf_max_job_test in SchedulerParameters oder setzen Sie bf_max_job_user, damit die Jobs eines Benutzers den Wert nicht ausschöpfen können.</translation>
    </message>
    <message>
        <source>Raise MaxJobCount, which needs a restart of slurmctld, or limit each user&apos;s jobs with MaxSubmitJobs.</source>
        <translation>Erhöhen Sie MaxJobCount, was einen Neustart von slurmctld erfordert, oder begrenzen Sie die Jobs je Benutzer mit MaxSubmitJobs.</translation>
    </message>
    <message>
        <source>The controller is overloaded, or one user floods it with requests</source>
        <translation>Der Controller ist überlastet, oder ein Benutzer überflutet ihn mit Anfragen</translation>
    </message>
    <message>
        <source>Backfill does not reach most waiting jobs, while cores are idle</source>
        <translation>Backfill erreicht die meisten wartenden Jobs nicht, obwohl Kerne frei sind</translation>
    </message>
    <message>
        <source>The controller&apos;s table of jobs is full, or nearly</source>
        <translation>Die Jobtabelle des Controllers ist voll oder fast voll</translation>
    </message>
    <message>
        <source>The file has nodes that the controller lacks: %1.</source>
        <translation>Die Datei enthält Knoten, die dem Controller fehlen: %1.</translation>
    </message>
    <message>
        <source>The file has partitions that the controller lacks: %1.</source>
        <translation>Die Datei enthält Partitionen, die dem Controller fehlen: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s checksum differs from that of the file that the controller read.</source>
        <translation>Die Prüfsumme der Datei weicht von der Prüfsumme der Datei ab, die der Controller gelesen hat.</translation>
    </message>
    <message>
        <source>If the edit is meant, copy the file to every host and run “scontrol reconfigure”. New nodes, plugins and ports need a restart of slurmctld and every slurmd. Otherwise take the edit back, or the next restart will apply it.</source>
        <translation>Ist die Änderung gewollt, kopieren Sie die Datei auf jeden Host und führen Sie „scontrol reconfigure“ aus. Neue Knoten, Plugins und Ports erfordern einen Neustart von slurmctld und jedem slurmd. Nehmen Sie die Änderung andernfalls zurück, sonst wird sie beim nächsten Neustart wirksam.</translation>
    </message>
    <message>
        <source>The slurm.conf on %1 differs from the controller&apos;s.</source>
        <translation>Die slurm.conf auf %1 weicht von der des Controllers ab.</translation>
    </message>
    <message>
        <source>Copy the controller&apos;s slurm.conf and the files that it includes there, and run “scontrol reconfigure”.</source>
        <translation>Kopieren Sie die slurm.conf des Controllers und die eingebundenen Dateien dorthin und führen Sie „scontrol reconfigure“ aus.</translation>
    </message>
    <message>
        <source>slurm.conf differs from what the controller runs with</source>
        <translation>slurm.conf weicht von der laufenden Konfiguration des Controllers ab</translation>
    </message>
    <message>
        <source>slurm.conf gives 1 CPU to each of %1, so each runs one task at a time. slurmd finds %2 on %3.</source>
        <translation>slurm.conf gibt %1 jeweils 1 CPU, daher läuft dort jeweils nur ein Task zugleich. slurmd findet %2 auf %3.</translation>
    </message>
    <message>
        <source>Put what “slurmd -C” prints there into the nodes&apos; line, with a little less memory, and restart slurmctld and slurmd.</source>
        <translation>Übernehmen Sie die dortige Ausgabe von „slurmd -C“ mit etwas weniger Speicher in die Zeile der Knoten und starten Sie slurmctld und slurmd neu.</translation>
    </message>
    <message>
        <source>Limits are set on accounts, users or QOS, but none is enforced, because %1 lacks “limits”.</source>
        <translation>Für Konten, Benutzer oder QOS sind Limits gesetzt, aber keines wird durchgesetzt, weil in %1 „limits“ fehlt.</translation>
    </message>
    <message>
        <source>Among them: %1</source>
        <translation>Darunter: %1</translation>
    </message>
    <message>
        <source>Add limits and qos to AccountingStorageEnforce, and restart slurmctld. From then on a user who is in no account cannot submit.</source>
        <translation>Ergänzen Sie AccountingStorageEnforce um limits und qos und starten Sie slurmctld neu. Ab dann kann ein Benutzer, der keinem Konto angehört, nichts mehr einreichen.</translation>
    </message>
    <message>
        <source>Job %1 is first in the queue, but later jobs keep passing it, because backfill plans only %2 ahead.</source>
        <translation>Job %1 steht vorn in der Queue, wird aber immer wieder von späteren Jobs überholt, weil Backfill nur %2 vorausplant.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of lower priority, with a longer time limit than that, started while it waited.</source>
        <translation>
            <numerusform>%Ln Job mit niedrigerer Priorität und einem längeren Zeitlimit als diesem Zeitraum ist gestartet, während er wartete.</numerusform>
            <numerusform>%Ln Jobs mit niedrigerer Priorität und einem längeren Zeitlimit als diesem Zeitraum sind gestartet, während er wartete.</numerusform>
        </translation>
    </message>
    <message>
        <source>A node&apos;s line leaves out its CPUs or its memory</source>
        <translation>In der Zeile eines Knotens fehlen seine CPUs oder sein Speicher</translation>
    </message>
    <message>
        <source>Limits are set in the accounting, but not enforced</source>
        <translation>Limits sind im Accounting gesetzt, werden aber nicht durchgesetzt</translation>
    </message>
    <message>
        <source>A large job starves because backfill does not plan far enough</source>
        <translation>Ein großer Job kommt nicht zum Zug, weil Backfill nicht weit genug plant</translation>
    </message>
    <message>
        <source>The user with uid %1 has no association with the account %2 and the partition %3, and %4 requires one.</source>
        <translation>Der Benutzer mit der UID %1 hat keine Assoziation mit dem Konto %2 und der Partition %3, und %4 verlangt eine.</translation>
    </message>
    <message>
        <source>The user can name another account or partition, or an administrator can add the association with sacctmgr.</source>
        <translation>Der Benutzer kann ein anderes Konto oder eine andere Partition nennen, oder ein Administrator kann die Assoziation mit sacctmgr anlegen.</translation>
    </message>
    <message>
        <source>If the user is in sacctmgr already, restart slurmctld. Otherwise add them with “sacctmgr add user”.</source>
        <translation>Steht der Benutzer schon in sacctmgr, starten Sie slurmctld neu. Fügen Sie ihn andernfalls mit „sacctmgr add user“ hinzu.</translation>
    </message>
    <message>
        <source>The user with uid %1 is in no account, and %2 requires one.</source>
        <translation>Der Benutzer mit der UID %1 gehört keinem Konto an, und %2 verlangt eines.</translation>
    </message>
    <message>
        <source>Add the user with “sacctmgr add user NAME account=ACCOUNT”.</source>
        <translation>Fügen Sie den Benutzer mit „sacctmgr add user NAME account=ACCOUNT“ hinzu.</translation>
    </message>
    <message>
        <source>No node has RealMemory in slurm.conf, so no request for memory can be met.</source>
        <translation>Kein Knoten hat RealMemory in slurm.conf, daher kann keine Speicheranforderung erfüllt werden.</translation>
    </message>
    <message>
        <source>Add RealMemory to the nodes&apos; lines.</source>
        <translation>Ergänzen Sie RealMemory in den Zeilen der Knoten.</translation>
    </message>
    <message>
        <source>The most that slurm.conf gives a node is %1, %L2 MiB of memory and %3.</source>
        <translation>slurm.conf gibt einem Knoten höchstens %1, %L2 MiB Speicher und %3.</translation>
    </message>
    <message>
        <source>The jobs must ask for less, unless the nodes have more than their lines say.</source>
        <translation>Die Jobs müssen weniger anfordern, es sei denn, die Knoten haben mehr, als ihre Zeilen angeben.</translation>
    </message>
    <message>
        <source>No partition is the default, so every job must name one.</source>
        <translation>Keine Partition ist der Standard, daher muss jeder Job eine nennen.</translation>
    </message>
    <message>
        <source>Give one partition Default=YES in slurm.conf.</source>
        <translation>Geben Sie einer Partition in slurm.conf Default=YES.</translation>
    </message>
    <message>
        <source>slurm.conf has no GresTypes, so no GPU or other device can be asked for.</source>
        <translation>slurm.conf hat kein GresTypes, daher lassen sich weder GPUs noch andere Geräte anfordern.</translation>
    </message>
    <message>
        <source>Add GresTypes=gpu, and Gres= to the nodes&apos; lines. Then restart the daemons.</source>
        <translation>Ergänzen Sie GresTypes=gpu sowie Gres= in den Zeilen der Knoten. Starten Sie dann die Daemons neu.</translation>
    </message>
    <message>
        <source>The jobs named a resource or type that no node&apos;s line has. slurm.conf has %1.</source>
        <translation>Die Jobs nannten eine Ressource oder einen Typ, der in keiner Knotenzeile steht. slurm.conf hat %1.</translation>
    </message>
    <message>
        <source>An array&apos;s highest index must be below %1.</source>
        <translation>Der höchste Index eines Arrays muss unter %1 liegen.</translation>
    </message>
    <message>
        <source>The owner can use lower indexes, or an administrator can raise MaxArraySize.</source>
        <translation>Der Eigentümer kann niedrigere Indizes verwenden, oder ein Administrator kann MaxArraySize erhöhen.</translation>
    </message>
    <message>
        <source>The jobs named a QOS that does not exist, or that their association or partition does not allow.</source>
        <translation>Die Jobs nannten eine QOS, die nicht existiert oder die ihre Assoziation oder Partition nicht erlaubt.</translation>
    </message>
    <message>
        <source>The partition&apos;s AllowGroups shuts the user out. The controller learns of new members only every %1.</source>
        <translation>AllowGroups der Partition schließt den Benutzer aus. Der Controller erfährt nur alle %1 von neuen Mitgliedern.</translation>
    </message>
    <message>
        <source>Check “id USER” on the controller&apos;s host. “scontrol reconfigure” makes it read the groups now.</source>
        <translation>Prüfen Sie „id USER“ auf dem Host des Controllers. Mit „scontrol reconfigure“ liest er die Gruppen sofort.</translation>
    </message>
    <message>
        <source>Its message to the user, or job_submit.lua beside slurm.conf, says which rule the job broke.</source>
        <translation>Seine Meldung an den Benutzer oder job_submit.lua neben slurm.conf zeigt, gegen welche Regel der Job verstoßen hat.</translation>
    </message>
    <message>
        <source>The controller has lately refused submissions</source>
        <translation>Der Controller hat kürzlich Einreichungen abgelehnt</translation>
    </message>
    <message>
        <source>It was started with %1, so its output went to the terminal.</source>
        <translation>Er wurde mit %1 gestartet, daher ging seine Ausgabe an das Terminal.</translation>
    </message>
    <message>
        <source>Its last reason for waiting was %1.</source>
        <translation>Sein letzter Wartegrund war %1.</translation>
    </message>
    <message>
        <source>It could not finish before the deadline that it set with --deadline.</source>
        <translation>Er konnte nicht vor der Frist fertig werden, die er mit --deadline gesetzt hat.</translation>
    </message>
    <message>
        <source>The node that failed is %1.</source>
        <translation>Ausgefallen ist der Knoten %1.</translation>
    </message>
    <message>
        <source>Step %1 on %2 ended as %3, ExitCode=%4.</source>
        <translation>Schritt %1 auf %2 endete als %3, ExitCode=%4.</translation>
    </message>
    <message>
        <source>%1-minutes</source>
        <translation>%1-Minuten</translation>
    </message>
    <message>
        <source>user %1 in account %2</source>
        <translation>Benutzer %1 im Konto %2</translation>
    </message>
    <message>
        <source>account “%1”</source>
        <translation>Konto „%1“</translation>
    </message>
    <message>
        <source>QOS “%1”</source>
        <translation>QOS „%1“</translation>
    </message>
    <message>
        <source>Slurm holds job %1 back for a limit: %2.</source>
        <translation>Slurm hält Job %1 wegen eines Limits zurück: %2.</translation>
    </message>
    <message>
        <source>No such limit is shown to this account, or it has just been lifted. “sacctmgr show qos” and “sacctmgr show assoc” list the limits.</source>
        <translation>Diesem Konto wird kein solches Limit angezeigt, oder es wurde gerade aufgehoben. „sacctmgr show qos“ und „sacctmgr show assoc“ listen die Limits auf.</translation>
    </message>
    <message>
        <source>Job %1 has reached a limit that the cluster sets on your jobs. If it still waits when your running jobs have ended, please ask an administrator.</source>
        <translation>Job %1 hat ein Limit erreicht, das der Cluster für Ihre Jobs setzt. Wartet er nach dem Ende Ihrer laufenden Jobs immer noch, fragen Sie bitte einen Administrator.</translation>
    </message>
    <message>
        <source>Slurm hands out memory (SelectTypeParameters=%1), and has no default amount (DefMemPerNode=UNLIMITED).</source>
        <translation>Slurm teilt Speicher zu (SelectTypeParameters=%1) und hat keine Standardmenge (DefMemPerNode=UNLIMITED).</translation>
    </message>
    <message>
        <source>Give the nodes their true RealMemory in slurm.conf, and set DefMemPerCPU.</source>
        <translation>Geben Sie den Knoten in slurm.conf ihr tatsächliches RealMemory und setzen Sie DefMemPerCPU.</translation>
    </message>
    <message>
        <source>Partition %1 has MaxCPUsPerNode=%2.</source>
        <translation>Partition %1 hat MaxCPUsPerNode=%2.</translation>
    </message>
    <message>
        <source>%1 keeps memory for the system, with MemSpecLimit=%2.</source>
        <translation>%1 hält mit MemSpecLimit=%2 Speicher für das System frei.</translation>
    </message>
    <message>
        <source>Partition %1 has PreemptMode=OFF.</source>
        <translation>Partition %1 hat PreemptMode=OFF.</translation>
    </message>
    <message>
        <source>To keep room for others, limit each user: “sacctmgr modify qos %1 set MaxTRESPerUser=cpu=%2” allows a third of the partition. Running jobs are not affected. A lower MaxTime than %3 would free nodes sooner too.</source>
        <translation>Um Platz für andere zu lassen, begrenzen Sie jeden Benutzer: „sacctmgr modify qos %1 set MaxTRESPerUser=cpu=%2“ erlaubt ein Drittel der Partition. Laufende Jobs sind nicht betroffen. Auch eine kürzere MaxTime als %3 würde Knoten früher frei machen.</translation>
    </message>
    <message>
        <source>the array&apos;s own limit</source>
        <translation>das eigene Limit des Arrays</translation>
    </message>
    <message>
        <source>%1 of job %2</source>
        <translation>%1 von Job %2</translation>
    </message>
    <message>
        <source>Reservations keep %1 for their own jobs.</source>
        <translation>Reservierungen halten %1 für ihre eigenen Jobs frei.</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because the cluster does not accept the account that it is to be charged to. You can move it to another of your accounts, or ask an administrator.</source>
        <translation>Job %1 kann nicht starten, weil der Cluster das Konto nicht akzeptiert, über das er abgerechnet werden soll. Sie können ihn einem anderen Ihrer Konten zuordnen oder einen Administrator fragen.</translation>
    </message>
    <message>
        <source>Job %1 has no account, and Slurm finds none for %2.</source>
        <translation>Job %1 hat kein Konto, und Slurm findet keines für %2.</translation>
    </message>
    <message>
        <source>Job %1 is charged to account %2, and Slurm does not have %3 in that account.</source>
        <translation>Job %1 wird über das Konto %2 abgerechnet, und Slurm führt %3 nicht in diesem Konto.</translation>
    </message>
    <message>
        <source>An administrator can add the user to the account with “sacctmgr add user”, or the owner can move the job to another account.</source>
        <translation>Ein Administrator kann den Benutzer mit „sacctmgr add user“ zum Konto hinzufügen, oder der Eigentümer kann den Job einem anderen Konto zuordnen.</translation>
    </message>
    <message>
        <source>Job %1 asks for QOS %2, which %3 may not use in account %4.</source>
        <translation>Job %1 fordert die QOS %2 an, die %3 im Konto %4 nicht verwenden darf.</translation>
    </message>
    <message>
        <source>Job %1 asks for a QOS that no longer exists.</source>
        <translation>Job %1 fordert eine QOS an, die nicht mehr existiert.</translation>
    </message>
    <message>
        <source>An administrator can allow the QOS with “sacctmgr modify user”, or the owner can give the job another QOS.</source>
        <translation>Ein Administrator kann die QOS mit „sacctmgr modify user“ erlauben, oder der Eigentümer kann dem Job eine andere QOS geben.</translation>
    </message>
    <message>
        <source>The owner can give the job another QOS.</source>
        <translation>Der Eigentümer kann dem Job eine andere QOS geben.</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because it asks for a QOS that you cannot use. You can give it another QOS, or ask an administrator.</source>
        <translation>Job %1 kann nicht starten, weil er eine QOS anfordert, die Sie nicht verwenden können. Sie können ihm eine andere QOS geben oder einen Administrator fragen.</translation>
    </message>
    <message>
        <source>the MaxWall of QOS %1</source>
        <translation>der Wert MaxWall der QOS %1</translation>
    </message>
    <message>
        <source>the MaxWall of %1 in account %2</source>
        <translation>der Wert MaxWall von %1 im Konto %2</translation>
    </message>
    <message>
        <source>It timed out before its own limit of %1. Slurm does that when a reservation ends, or an account has used up its minutes.</source>
        <translation>Seine Zeit lief vor seinem eigenen Limit von %1 ab. Das geschieht in Slurm, wenn eine Reservierung endet oder ein Konto seine Minuten aufgebraucht hat.</translation>
    </message>
    <message>
        <source>the MaxTime of partition %1</source>
        <translation>die MaxTime der Partition %1</translation>
    </message>
    <message>
        <source>the DefaultTime of partition %1</source>
        <translation>die DefaultTime der Partition %1</translation>
    </message>
    <message>
        <source>the %1=%2 of partition %3</source>
        <translation>der Wert %1=%2 der Partition %3</translation>
    </message>
    <message>
        <source>the %1=%2 of slurm.conf</source>
        <translation>der Wert %1=%2 aus slurm.conf</translation>
    </message>
    <message>
        <source>The jobs&apos; steps could not be read. %1</source>
        <translation>Die Schritte der Jobs konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>The cluster keeps no accounting, so Slurm forgets a job some minutes after its end.</source>
        <translation>Der Cluster führt kein Accounting, daher vergisst Slurm einen Job einige Minuten nach seinem Ende.</translation>
    </message>
    <message>
        <source>the user with id %1</source>
        <translation>Benutzer mit der ID %1</translation>
    </message>
    <message>
        <source>At %1, %2 set %3 to %4, with the reason: %5</source>
        <translation>%1: %2 hat %3 auf %4 gesetzt, mit dem Grund: %5</translation>
    </message>
    <message numerus="yes">
        <source>%Ln srun command(s) in it wait to start, because step %1 holds the CPUs, memory or GPUs that they need. If they were started from within that step, they wait for ever: they need --overlap. Steps that should run side by side need --exact, and a share of the memory each.</source>
        <translation>
            <numerusform>%Ln srun-Befehl darin wartet auf den Start, weil Schritt %1 die benötigten CPUs, GPUs oder den Speicher belegt. Wurde er aus diesem Schritt heraus gestartet, wartet er für immer: Er braucht --overlap. Schritte, die nebeneinander laufen sollen, brauchen --exact und je einen Anteil am Speicher.</numerusform>
            <numerusform>%Ln srun-Befehle darin warten auf den Start, weil Schritt %1 die benötigten CPUs, GPUs oder den Speicher belegt. Wurden sie aus diesem Schritt heraus gestartet, warten sie für immer: Sie brauchen --overlap. Schritte, die nebeneinander laufen sollen, brauchen --exact und je einen Anteil am Speicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its owner or an administrator sent it SIGSTOP. “scancel --signal=CONT %1” lets it continue.</source>
        <translation>Sein Eigentümer oder ein Administrator hat ihm SIGSTOP gesendet. Mit „scancel --signal=CONT %1“ läuft er weiter.</translation>
    </message>
    <message>
        <source>An administrator suspended it. “scontrol resume %1” lets it continue.</source>
        <translation>Ein Administrator hat ihn suspendiert. Mit „scontrol resume %1“ läuft er weiter.</translation>
    </message>
    <message>
        <source>Slurm suspended it, by preemption or gang scheduling, so that another job can use its nodes.</source>
        <translation>Slurm hat ihn durch Verdrängung oder Gang-Scheduling suspendiert, damit ein anderer Job seine Knoten nutzen kann.</translation>
    </message>
    <message>
        <source>Slurm&apos;s commands cannot talk to the controller: %1</source>
        <translation>Die Slurm-Befehle können nicht mit dem Controller kommunizieren: %1</translation>
    </message>
    <message>
        <source>Check slurm.conf and munged on the head node.</source>
        <translation>Prüfen Sie slurm.conf und munged auf dem Head-Node.</translation>
    </message>
    <message>
        <source>As a last resort, “scontrol update NodeName=%1 State=DOWN Reason=stuck” makes Slurm give the job up. That ends all other jobs there too, and leaves the job&apos;s processes behind, so reboot before you resume.</source>
        <translation>Als letztes Mittel bringt „scontrol update NodeName=%1 State=DOWN Reason=stuck“ Slurm dazu, den Job aufzugeben. Das beendet dort auch alle anderen Jobs und lässt die Prozesse des Jobs zurück. Starten Sie den Knoten daher neu, bevor Sie ihn wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>Usage fades or is reset by PriorityDecayHalfLife=%1 and PriorityUsageResetPeriod=%2.</source>
        <translation>Die Nutzung klingt ab oder wird zurückgesetzt gemäß PriorityDecayHalfLife=%1 und PriorityUsageResetPeriod=%2.</translation>
    </message>
    <message>
        <source>Say why a job waits, is stuck or ended</source>
        <translation>Erklären, warum ein Job wartet, festhängt oder geendet hat</translation>
    </message>
    <message>
        <source>Give either --node or --job.</source>
        <translation>Geben Sie entweder --node oder --job an.</translation>
    </message>
    <message>
        <source>Show what the daemons have logged about a node or a job</source>
        <translation>Anzeigen, was die Daemons zu einem Knoten oder Job protokolliert haben</translation>
    </message>
    <message>
        <source>Job %1 needs %2 of group %3 at once, and the group&apos;s maximum is %4.</source>
        <translation>Job %1 braucht gleichzeitig %2 der Gruppe %3, und das Maximum der Gruppe ist %4.</translation>
    </message>
    <message>
        <source>Raise the maximum to %1, or have the owner ask for fewer nodes.</source>
        <translation>Erhöhen Sie das Maximum auf %1 oder lassen Sie den Eigentümer weniger Knoten anfordern.</translation>
    </message>
    <message>
        <source>The cluster may not grow to the size that job %1 needs. You can ask for fewer nodes, or ask an administrator.</source>
        <translation>Der Cluster darf nicht auf die Größe wachsen, die Job %1 braucht. Sie können weniger Knoten anfordern oder einen Administrator fragen.</translation>
    </message>
    <message>
        <source>Group %1 takes %2 to grow to the %3 that job %4 needs at once.</source>
        <translation>Gruppe %1 braucht %2, um auf die %3 zu wachsen, die Job %4 gleichzeitig benötigt.</translation>
    </message>
    <message>
        <source>Its policy %1 adds %2 every %3.</source>
        <translation>Ihre Richtlinie %1 fügt alle %3 %2 hinzu.</translation>
    </message>
    <message>
        <source>Give the group that capacity in one step, with “autoscale set --desired %1”. For the future, let the policy add more nodes at a time.</source>
        <translation>Geben Sie der Gruppe diese Kapazität in einem Schritt, mit „autoscale set --desired %1“. Lassen Sie die Richtlinie künftig mehr Knoten auf einmal hinzufügen.</translation>
    </message>
    <message>
        <source>The cluster adds nodes too slowly for job %1. An administrator can add them all at once.</source>
        <translation>Der Cluster fügt für Job %1 zu langsam Knoten hinzu. Ein Administrator kann alle auf einmal hinzufügen.</translation>
    </message>
    <message>
        <source>An idle node is retired within %1, so the group stays at about %2.</source>
        <translation>Ein freier Knoten wird innerhalb von %1 stillgelegt, daher bleibt die Gruppe bei etwa %2.</translation>
    </message>
    <message>
        <source>The job asked for that limit.</source>
        <translation>Der Job hat dieses Limit angefordert.</translation>
    </message>
    <message>
        <source>Ask for more time with %1: up to %2 are allowed.</source>
        <translation>Fordern Sie mit %1 mehr Zeit an: Erlaubt sind bis zu %2.</translation>
    </message>
    <message>
        <source>Ask for more time with %1.</source>
        <translation>Fordern Sie mit %1 mehr Zeit an.</translation>
    </message>
    <message>
        <source>Job %1 was ended at its time limit.</source>
        <translation>Job %1 wurde an seinem Zeitlimit beendet.</translation>
    </message>
    <message>
        <source>Ask for more time.</source>
        <translation>Fordern Sie mehr Zeit an.</translation>
    </message>
    <message>
        <source>Job %1 was ended at its time limit of %2.</source>
        <translation>Job %1 wurde an seinem Zeitlimit von %2 beendet.</translation>
    </message>
    <message>
        <source>Job %1 ran out of memory.</source>
        <translation>Job %1 ging der Speicher aus.</translation>
    </message>
    <message>
        <source>Ask for more memory.</source>
        <translation>Fordern Sie mehr Speicher an.</translation>
    </message>
    <message>
        <source>Job %1 ran out of memory: it had %2 on a node.</source>
        <translation>Job %1 ging der Speicher aus: Er hatte %2 auf einem Knoten.</translation>
    </message>
    <message>
        <source>Ask for more memory with %1.</source>
        <translation>Fordern Sie mit %1 mehr Speicher an.</translation>
    </message>
    <message>
        <source>Memory is measured at intervals, so the recorded peak can miss the last rise.</source>
        <translation>Der Speicher wird in Abständen gemessen, daher kann im aufgezeichneten Höchstwert der letzte Anstieg fehlen.</translation>
    </message>
    <message>
        <source>Job %1 could not be started.</source>
        <translation>Job %1 konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Job %1 could not be started on %2.</source>
        <translation>Job %1 konnte auf %2 nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Send the output to a folder that exists on the nodes, and that the job&apos;s owner may write to.</source>
        <translation>Leiten Sie die Ausgabe in einen Ordner, der auf den Knoten existiert und in den der Eigentümer des Jobs schreiben darf.</translation>
    </message>
    <message>
        <source>Submit it again with its output in a folder that exists on the nodes, and that you may write to.</source>
        <translation>Reichen Sie ihn erneut ein, mit der Ausgabe in einem Ordner, der auf den Knoten existiert und in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>The log of the node&apos;s daemon has the details. Often, the job&apos;s working folder or output folder is missing on the node.</source>
        <translation>Die Einzelheiten stehen im Log des Daemons auf dem Knoten. Oft fehlt dort der Arbeitsordner oder der Ausgabeordner des Jobs.</translation>
    </message>
    <message>
        <source>Job %1 failed.</source>
        <translation>Job %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Job %1 was ended by %2.</source>
        <translation>Job %1 wurde durch %2 beendet.</translation>
    </message>
    <message>
        <source>Job %1 failed with exit status %2.</source>
        <translation>Job %1 ist mit Exit-Status %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>That was shortly before its time limit of %1, when a job can ask to be sent a signal.</source>
        <translation>Das war kurz vor seinem Zeitlimit von %1; für diesen Zeitpunkt kann ein Job ein Signal anfordern.</translation>
    </message>
    <message>
        <source>The scheduler records no limit or fault that ended it. The job&apos;s own output is the place to look.</source>
        <translation>Der Scheduler verzeichnet weder ein Limit noch einen Fehler als Grund für sein Ende. Sehen Sie in der Ausgabe des Jobs nach.</translation>
    </message>
    <message>
        <source>Its output says: %1</source>
        <translation>In seiner Ausgabe steht: %1</translation>
    </message>
    <message>
        <source>Job %1 was cancelled or killed. The record does not say by whom.</source>
        <translation>Job %1 wurde abgebrochen oder von außen beendet. Von wem, ist nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Job %1 was cancelled by its owner, %2.</source>
        <translation>Job %1 wurde von seinem Eigentümer, %2, abgebrochen.</translation>
    </message>
    <message>
        <source>Job %1 was cancelled from your own account, by you or by a program that runs under it. An interactive job is also cancelled when its terminal closes.</source>
        <translation>Job %1 wurde von Ihrem eigenen Konto aus abgebrochen, von Ihnen oder von einem Programm, das darunter läuft. Ein interaktiver Job wird auch abgebrochen, wenn sein Terminal geschlossen wird.</translation>
    </message>
    <message>
        <source>Job %1 was cancelled by %2.</source>
        <translation>Job %1 wurde von %2 abgebrochen.</translation>
    </message>
    <message>
        <source>Ask %1 for the reason. A script that runs under that account may have done it.</source>
        <translation>Fragen Sie %1 nach dem Grund. Es kann auch ein Skript gewesen sein, das unter diesem Konto läuft.</translation>
    </message>
    <message>
        <source>An administrator can find the limit in the scheduler&apos;s log.</source>
        <translation>Ein Administrator findet das Limit im Log des Schedulers.</translation>
    </message>
    <message>
        <source>Job %1 ended because a node failed or was set down. It ran on %2.</source>
        <translation>Job %1 endete, weil ein Knoten ausfiel oder als ausgefallen markiert wurde. Er lief auf %2.</translation>
    </message>
    <message>
        <source>Check the node. The job can be submitted again as it is.</source>
        <translation>Prüfen Sie den Knoten. Der Job kann unverändert erneut eingereicht werden.</translation>
    </message>
    <message>
        <source>Job %1 ended because a node went out of service. You can submit it again as it is.</source>
        <translation>Job %1 endete, weil ein Knoten außer Betrieb ging. Sie können ihn unverändert erneut einreichen.</translation>
    </message>
    <message>
        <source>Job %1 was preempted: it had to make room for a job of higher priority.</source>
        <translation>Job %1 wurde verdrängt: Er musste einem Job mit höherer Priorität Platz machen.</translation>
    </message>
    <message>
        <source>Submit it again. Let it save its work as it goes, or use a queue whose jobs are not preempted.</source>
        <translation>Reichen Sie ihn erneut ein. Lassen Sie ihn seinen Stand laufend speichern, oder verwenden Sie eine Queue, deren Jobs nicht verdrängt werden.</translation>
    </message>
    <message>
        <source>Job %1 was stopped and put back in the queue.</source>
        <translation>Job %1 wurde gestoppt und neu eingereiht.</translation>
    </message>
    <message>
        <source>Job %1 completed without an error, as far as the scheduler knows.</source>
        <translation>Job %1 wurde ohne Fehler abgeschlossen, soweit der Scheduler weiß.</translation>
    </message>
    <message>
        <source>Job %1 has ended, and there is no record of how.</source>
        <translation>Job %1 ist beendet; wie er endete, ist nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Its highest recorded use of memory was %1.</source>
        <translation>Sein höchster aufgezeichneter Speicherverbrauch war %1.</translation>
    </message>
    <message>
        <source>Its highest recorded use of memory was %1, of the %2 that it had.</source>
        <translation>Sein höchster aufgezeichneter Speicherverbrauch war %1 von verfügbaren %2.</translation>
    </message>
    <message>
        <source>The scheduler recorded: %1</source>
        <translation>Der Scheduler hat aufgezeichnet: %1</translation>
    </message>
    <message>
        <source>Its output has a known message: %1</source>
        <translation>Seine Ausgabe enthält eine bekannte Meldung: %1</translation>
    </message>
    <message>
        <source>The job reached its time limit</source>
        <translation>Der Job hat sein Zeitlimit erreicht</translation>
    </message>
    <message>
        <source>The job ran out of memory</source>
        <translation>Dem Job ging der Speicher aus</translation>
    </message>
    <message>
        <source>The job reached another limit</source>
        <translation>Der Job hat ein anderes Limit erreicht</translation>
    </message>
    <message>
        <source>The job could not be started</source>
        <translation>Der Job konnte nicht gestartet werden</translation>
    </message>
    <message>
        <source>The job was preempted</source>
        <translation>Der Job wurde verdrängt</translation>
    </message>
    <message>
        <source>The job was put back in the queue</source>
        <translation>Der Job wurde neu eingereiht</translation>
    </message>
    <message>
        <source>The job was cancelled</source>
        <translation>Der Job wurde abgebrochen</translation>
    </message>
    <message>
        <source>The job completed</source>
        <translation>Der Job wurde abgeschlossen</translation>
    </message>
    <message>
        <source>There is no record of how the job ended</source>
        <translation>Es ist nicht aufgezeichnet, wie der Job endete</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>Signal %1</translation>
    </message>
    <message>
        <source>The command “timeout” gives that status when it ends a program.</source>
        <translation>Der Befehl „timeout“ liefert diesen Status, wenn er ein Programm beendet.</translation>
    </message>
    <message>
        <source>A shell gives that status when a command is not executable.</source>
        <translation>Eine Shell liefert diesen Status, wenn ein Befehl nicht ausführbar ist.</translation>
    </message>
    <message>
        <source>A shell gives that status when a command or one of its libraries is not found.</source>
        <translation>Eine Shell liefert diesen Status, wenn ein Befehl oder eine seiner Bibliotheken nicht gefunden wird.</translation>
    </message>
    <message>
        <source>That is an illegal instruction, as when a program was built for a newer processor.</source>
        <translation>Das ist eine ungültige Instruktion, etwa wenn ein Programm für einen neueren Prozessor gebaut wurde.</translation>
    </message>
    <message>
        <source>A program aborts with that signal when one of its own checks fails.</source>
        <translation>Ein Programm bricht mit diesem Signal ab, wenn eine seiner eigenen Prüfungen fehlschlägt.</translation>
    </message>
    <message>
        <source>That is a bus error, as when a mapped file changes or shared memory is full.</source>
        <translation>Das ist ein Busfehler, etwa wenn sich eine eingeblendete Datei ändert oder der Shared Memory voll ist.</translation>
    </message>
    <message>
        <source>That is an arithmetic error, such as a division by zero.</source>
        <translation>Das ist ein Rechenfehler, etwa eine Division durch null.</translation>
    </message>
    <message>
        <source>A person or a script can send that signal, and Linux does when memory runs out.</source>
        <translation>Eine Person oder ein Skript kann dieses Signal senden, und Linux tut es, wenn der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>That is a segmentation fault: the program used memory that is not its own.</source>
        <translation>Das ist ein Speicherzugriffsfehler: Das Programm hat Speicher verwendet, der ihm nicht gehört.</translation>
    </message>
    <message>
        <source>The program wrote to a pipe or a connection that had been closed.</source>
        <translation>Das Programm hat in eine bereits geschlossene Pipe oder Verbindung geschrieben.</translation>
    </message>
    <message>
        <source>A person or another program asked it to end.</source>
        <translation>Eine Person oder ein anderes Programm hat es zum Beenden aufgefordert.</translation>
    </message>
    <message>
        <source>That signal is sent at a soft limit on CPU time or memory.</source>
        <translation>Dieses Signal wird an einem weichen Limit für CPU-Zeit oder Speicher gesendet.</translation>
    </message>
    <message>
        <source>That signal is sent at the limit on the size of a file.</source>
        <translation>Dieses Signal wird am Limit für die Dateigröße gesendet.</translation>
    </message>
    <message>
        <source>The output %1 is on a disk of %2, which the head node does not share.</source>
        <translation>Die Ausgabe %1 liegt auf einem Datenträger von %2, auf den der Head-Node keinen Zugriff hat.</translation>
    </message>
    <message>
        <source>This account may not read the output %1. Ask %2 for it, or connect as root.</source>
        <translation>Dieses Konto darf die Ausgabe %1 nicht lesen. Bitten Sie %2 darum oder verbinden Sie sich als root.</translation>
    </message>
    <message>
        <source>The output went to %1, which is not a file.</source>
        <translation>Die Ausgabe ging an %1; das ist keine Datei.</translation>
    </message>
    <message>
        <source>The output %1 does not exist, although its folder does. It may have been moved or deleted.</source>
        <translation>Die Ausgabe %1 existiert nicht, ihr Ordner aber schon. Sie wurde vielleicht verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>The output %1 could not be read.</source>
        <translation>Die Ausgabe %1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>the head node</source>
        <translation>dem Head-Node</translation>
    </message>
    <message>
        <source>%1 may not write the output file %2.</source>
        <translation>%1 darf die Ausgabedatei %2 nicht schreiben.</translation>
    </message>
    <message>
        <source>On %1, %2 may not write to the output folder %3.</source>
        <translation>Auf %1 darf %2 nicht in den Ausgabeordner %3 schreiben.</translation>
    </message>
    <message>
        <source>The output folder %1 exists on the head node, but is missing on %2.</source>
        <translation>Der Ausgabeordner %1 existiert auf dem Head-Node, fehlt aber auf %2.</translation>
    </message>
    <message>
        <source>The output folder %1 does not exist on %2.</source>
        <translation>Der Ausgabeordner %1 existiert auf %2 nicht.</translation>
    </message>
    <message>
        <source>The scheduler has no record of where the output went, and it is not in the usual place, %1.</source>
        <translation>Der Scheduler hat nicht aufgezeichnet, wohin die Ausgabe ging, und am üblichen Ort, %1, liegt sie nicht.</translation>
    </message>
    <message>
        <source>The output was not looked for on %1, which the head node&apos;s ssh does not reach.</source>
        <translation>Auf %1 wurde nicht nach der Ausgabe gesucht, weil ssh vom Head-Node nicht dorthin gelangt.</translation>
    </message>
    <message>
        <source>The last error in its output is “%1”.</source>
        <translation>Der letzte Fehler in seiner Ausgabe ist „%1“.</translation>
    </message>
    <message>
        <source>The accounting could not be read. %1</source>
        <translation>Das Accounting konnte nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>An earlier run, on %1, ended at %2: %3.</source>
        <translation>Ein früherer Lauf auf %1 endete am %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) ended in the same way: %1.</source>
        <translation>
            <numerusform>%Ln Task endete auf dieselbe Weise: %1.</numerusform>
            <numerusform>%Ln Tasks endeten auf dieselbe Weise: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>They ran on %1.</source>
        <translation>Sie liefen auf %1.</translation>
    </message>
    <message>
        <source>Job %1 has been running on %2 for %3.</source>
        <translation>Job %1 läuft seit %3 auf %2.</translation>
    </message>
    <message>
        <source>Its time limit is %1.</source>
        <translation>Sein Zeitlimit ist %1.</translation>
    </message>
    <message>
        <source>%1 is still booting, and the job&apos;s work starts after that.</source>
        <translation>%1 bootet noch, und die Arbeit des Jobs beginnt danach.</translation>
    </message>
    <message>
        <source>%1 does not answer the scheduler, so the job may have stopped.</source>
        <translation>%1 antwortet dem Scheduler nicht, daher läuft der Job vielleicht nicht mehr.</translation>
    </message>
    <message>
        <source>Job %1 is suspended on %2.</source>
        <translation>Job %1 ist auf %2 suspendiert.</translation>
    </message>
    <message>
        <source>It keeps its work so far, and continues when the scheduler or whoever suspended it resumes it.</source>
        <translation>Er behält seinen bisherigen Stand und läuft weiter, wenn der Scheduler oder die Person, die ihn suspendiert hat, ihn fortsetzt.</translation>
    </message>
    <message>
        <source>Job %1 has ended, and is being cleaned up on %2.</source>
        <translation>Job %1 ist beendet und wird auf %2 aufgeräumt.</translation>
    </message>
    <message>
        <source>Job %1 is in the state %2.</source>
        <translation>Job %1 ist im Zustand %2.</translation>
    </message>
    <message>
        <source>This is from ClusterDeck&apos;s own history, which keeps few details.</source>
        <translation>Dies stammt aus dem eigenen Verlauf von ClusterDeck, der nur wenige Details enthält.</translation>
    </message>
    <message>
        <source>No job %1 is in the queue, and no record of its end was found.</source>
        <translation>In der Queue gibt es keinen Job %1, und es wurde keine Aufzeichnung über sein Ende gefunden.</translation>
    </message>
    <message>
        <source>Job %1 ran on %2 until %3, and was put back in the queue.</source>
        <translation>Job %1 lief bis %3 auf %2 und wurde neu eingereiht.</translation>
    </message>
    <message>
        <source>The scheduler shows the state %1.</source>
        <translation>Der Scheduler zeigt den Zustand %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) cannot finish ending on %1: job %2.</source>
        <translation>
            <numerusform>%Ln Job hängt auf %1 beim Beenden fest: Job %2.</numerusform>
            <numerusform>%Ln Jobs hängen auf %1 beim Beenden fest: Jobs %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) take long to finish ending on %1: job %2.</source>
        <translation>
            <numerusform>%Ln Job braucht auf %1 lange zum Beenden: Job %2.</numerusform>
            <numerusform>%Ln Jobs brauchen auf %1 lange zum Beenden: Jobs %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler gets no answer from %1.</source>
        <translation>Der Scheduler erhält keine Antwort von %1.</translation>
    </message>
    <message>
        <source>Look on the node for an epilog that hangs, or a process that waits for a file server.</source>
        <translation>Suchen Sie auf dem Knoten nach einem hängenden Epilog oder einem Prozess, der auf einen Dateiserver wartet.</translation>
    </message>
    <message>
        <source>The job leaves the queue when the node&apos;s daemon answers again.</source>
        <translation>Der Job verlässt die Queue, wenn der Daemon des Knotens wieder antwortet.</translation>
    </message>
    <message>
        <source>The job has ended, but a node has not finished cleaning up after it. An administrator must look at that node. Cancelling the job again will not help.</source>
        <translation>Der Job ist beendet, aber ein Knoten ist mit dem Aufräumen nicht fertig. Ein Administrator muss sich diesen Knoten ansehen. Den Job erneut abzubrechen hilft nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) sent to %1 did not start there for up to %2: job %3.</source>
        <translation>
            <numerusform>%Ln an %1 gesendeter Job ist dort seit bis zu %2 nicht gestartet: Job %3.</numerusform>
            <numerusform>%Ln an %1 gesendete Jobs sind dort seit bis zu %2 nicht gestartet: Jobs %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the node&apos;s daemon, its spool folder, and whether its prolog hangs.</source>
        <translation>Prüfen Sie den Daemon des Knotens, seinen Spool-Ordner und ob sein Prolog hängt.</translation>
    </message>
    <message>
        <source>The job was sent to a node, which has not started it. An administrator must look at that node.</source>
        <translation>Der Job wurde an einen Knoten gesendet, der ihn nicht gestartet hat. Ein Administrator muss sich diesen Knoten ansehen.</translation>
    </message>
    <message>
        <source>%1 has not yet confirmed the deletion of job %2.</source>
        <translation>%1 hat das Löschen von Job %2 noch nicht bestätigt.</translation>
    </message>
    <message>
        <source>If this lasts for more than a minute or two, check the node&apos;s daemon.</source>
        <translation>Dauert das länger als ein bis zwei Minuten, prüfen Sie den Daemon des Knotens.</translation>
    </message>
    <message>
        <source>The job is being deleted, and its node has not confirmed that yet. If it is still listed in a few minutes, tell an administrator.</source>
        <translation>Der Job wird gelöscht, und sein Knoten hat das noch nicht bestätigt. Wird er in einigen Minuten noch aufgeführt, informieren Sie einen Administrator.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) orphaned on %1, which the scheduler cannot reach: job %2.</source>
        <translation>
            <numerusform>%Ln Job ist auf %1 verwaist, für den Scheduler nicht erreichbar: Job %2.</numerusform>
            <numerusform>%Ln Jobs sind auf %1 verwaist, für den Scheduler nicht erreichbar: Jobs %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is only the last state that the node reported. The job may have ended, or may still run there.</source>
        <translation>Das ist nur der letzte Zustand, den der Knoten gemeldet hat. Der Job kann beendet sein oder dort noch laufen.</translation>
    </message>
    <message>
        <source>An ordinary cancellation waits for the node, so first try to bring the node&apos;s daemon back.</source>
        <translation>Ein gewöhnlicher Abbruch wartet auf den Knoten. Versuchen Sie daher zuerst, den Daemon des Knotens wieder in Gang zu bringen.</translation>
    </message>
    <message>
        <source>The scheduler has lost contact with %1, so it cannot tell whether the job still runs, and cannot end it. An administrator must bring that node back, or remove the job by force. Until then, do not start a second copy that writes the same files.</source>
        <translation>Der Scheduler hat den Kontakt zu %1 verloren. Er kann daher weder erkennen, ob der Job noch läuft, noch ihn beenden. Ein Administrator muss den Knoten wieder in Betrieb nehmen oder das Entfernen des Jobs erzwingen. Starten Sie bis dahin keine zweite Kopie, die dieselben Dateien schreibt.</translation>
    </message>
    <message>
        <source>The folder %1 is missing on %2</source>
        <translation>Der Ordner %1 fehlt auf %2</translation>
    </message>
    <message>
        <source>%1 has no permission to execute %2</source>
        <translation>%1 hat keine Berechtigung, %2 auszuführen</translation>
    </message>
    <message>
        <source>Reading the log of %1 took too long.</source>
        <translation>Das Lesen des Logs von %1 hat zu lange gedauert.</translation>
    </message>
    <message>
        <source>The log of %1 could not be read.</source>
        <translation>Das Log von %1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Its folder belongs to %1, with mode %2.</source>
        <translation>Der Ordner der Datei gehört %1 und hat den Modus %2.</translation>
    </message>
    <message>
        <source>It belongs to %1, with mode %2.</source>
        <translation>Die Datei gehört %1 und hat den Modus %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln time(s))</source>
        <translation>
            <numerusform>%1 (%Ln-mal)</numerusform>
            <numerusform>%1 (%Ln-mal)</numerusform>
        </translation>
    </message>
    <message>
        <source>the journal</source>
        <translation>dem Journal</translation>
    </message>
    <message>
        <source>Not examined: %1. %2</source>
        <translation>Nicht untersucht: %1. %2</translation>
    </message>
    <message>
        <source>%1 were examined: %2</source>
        <translation>%1 wurden untersucht: %2</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>Auf %1: %2</translation>
    </message>
    <message>
        <source>%1 is running there.</source>
        <translation>%1 läuft dort.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln file(s).</source>
        <translation>
            <numerusform>%1 enthält %Ln Datei.</numerusform>
            <numerusform>%1 enthält %Ln Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 belegt %2.</translation>
    </message>
    <message>
        <source>Not checked: the daemons, logs and disks of %1, which this account cannot reach by ssh from the head node. %2</source>
        <translation>Nicht geprüft: Daemons, Logs und Datenträger von %1, weil dieses Konto vom Head-Node nicht per ssh dorthin gelangt. %2</translation>
    </message>
    <message>
        <source>%1 on %2 logged: %3</source>
        <translation>%1 auf %2 hat protokolliert: %3</translation>
    </message>
    <message>
        <source>The log of %1 cannot be read, because this account cannot reach %2 by ssh from the head node. %3</source>
        <translation>Das Log von %1 kann nicht gelesen werden, weil dieses Konto %2 vom Head-Node nicht per ssh erreicht. %3</translation>
    </message>
    <message>
        <source>ClusterDeck cannot read the logs of this scheduler.</source>
        <translation>ClusterDeck kann die Logs dieses Schedulers nicht lesen.</translation>
    </message>
    <message>
        <source>The cluster has no node %1.</source>
        <translation>Der Cluster hat keinen Knoten %1.</translation>
    </message>
    <message>
        <source>The recent part of this log has no such line.</source>
        <translation>Der jüngste Teil dieses Logs enthält keine solche Zeile.</translation>
    </message>
    <message>
        <source>%1 on %2, from %3</source>
        <translation>%1 auf %2, aus %3</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Its log ends with “%1”.</source>
        <translation>Sein Log endet mit „%1“.</translation>
    </message>
    <message>
        <source>Fix what that line names.</source>
        <translation>Beheben Sie, was diese Zeile nennt.</translation>
    </message>
    <message>
        <source>The kernel killed it, because the host ran out of memory.</source>
        <translation>Der Kernel hat ihn beendet, weil dem Host der Speicher ausging.</translation>
    </message>
    <message>
        <source>It has not run since the host booted: its start was skipped, or failed before it could log.</source>
        <translation>Er ist seit dem Booten des Hosts nicht gelaufen: Sein Start wurde übersprungen oder schlug fehl, bevor er etwas protokollieren konnte.</translation>
    </message>
    <message>
        <source>It was asked to end, and has not been started again.</source>
        <translation>Er wurde zum Beenden aufgefordert und nicht wieder gestartet.</translation>
    </message>
    <message>
        <source>Look for an out-of-memory kill or a crash in the system log there.</source>
        <translation>Suchen Sie im dortigen Systemlog nach einem Beenden wegen Speichermangels oder nach einem Absturz.</translation>
    </message>
    <message>
        <source>Its port, %1, is taken by %2.</source>
        <translation>Sein Port, %1, ist von %2 belegt.</translation>
    </message>
    <message>
        <source>End that program, or give the daemon another port.</source>
        <translation>Beenden Sie dieses Programm oder geben Sie dem Daemon einen anderen Port.</translation>
    </message>
    <message>
        <source>Install it.</source>
        <translation>Installieren Sie ihn.</translation>
    </message>
    <message>
        <source>Start %1.</source>
        <translation>Starten Sie %1.</translation>
    </message>
    <message>
        <source>Then start %1.</source>
        <translation>Starten Sie dann %1.</translation>
    </message>
    <message>
        <source>Its service is not enabled, so it does not start at boot.</source>
        <translation>Sein Dienst ist nicht aktiviert, daher startet er beim Booten nicht.</translation>
    </message>
    <message>
        <source>Enable its service too.</source>
        <translation>Aktivieren Sie auch seinen Dienst.</translation>
    </message>
    <message>
        <source>ssh from the head node says: %1</source>
        <translation>ssh vom Head-Node meldet: %1</translation>
    </message>
    <message>
        <source>The head node cannot resolve the name of that host.</source>
        <translation>Der Head-Node kann den Namen dieses Hosts nicht auflösen.</translation>
    </message>
    <message>
        <source>Neither /etc/hosts nor DNS knows %1.</source>
        <translation>Weder /etc/hosts noch das DNS kennt %1.</translation>
    </message>
    <message>
        <source>Add the name to /etc/hosts or DNS, or correct it in the scheduler&apos;s configuration.</source>
        <translation>Tragen Sie den Namen in /etc/hosts oder im DNS ein, oder korrigieren Sie ihn in der Konfiguration des Schedulers.</translation>
    </message>
    <message>
        <source>The scheduler uses %1, and the name resolves to %2.</source>
        <translation>Der Scheduler verwendet %1, und der Name wird zu %2 aufgelöst.</translation>
    </message>
    <message>
        <source>If the host&apos;s address has changed, correct it in the scheduler&apos;s configuration. Otherwise check its power and network.</source>
        <translation>Hat sich die Adresse des Hosts geändert, korrigieren Sie sie in der Konfiguration des Schedulers. Prüfen Sie andernfalls seine Stromversorgung und sein Netzwerk.</translation>
    </message>
    <message>
        <source>Check the host&apos;s power and network, and that this is its address.</source>
        <translation>Prüfen Sie Stromversorgung und Netzwerk des Hosts und ob dies seine Adresse ist.</translation>
    </message>
    <message>
        <source>The host is up, but %1 does not listen on port %2 there, or a firewall refuses the connection.</source>
        <translation>Der Host läuft, aber %1 lauscht dort nicht auf Port %2, oder eine Firewall weist die Verbindung ab.</translation>
    </message>
    <message>
        <source>Log in there, read the end of the log of %1, and start it.</source>
        <translation>Melden Sie sich dort an, lesen Sie das Ende des Logs von %1 und starten Sie den Daemon.</translation>
    </message>
    <message>
        <source>The host is up, but a firewall blocks port %1, which %2 uses.</source>
        <translation>Der Host läuft, aber eine Firewall blockiert Port %1, den %2 verwendet.</translation>
    </message>
    <message>
        <source>Open that port to the head node.</source>
        <translation>Öffnen Sie diesen Port für den Head-Node.</translation>
    </message>
    <message>
        <source>%1 has been stopped there by a signal or a debugger, and answers nothing.</source>
        <translation>%1 wurde dort durch ein Signal oder einen Debugger angehalten und antwortet nicht.</translation>
    </message>
    <message>
        <source>Send it the signal CONT, or restart it.</source>
        <translation>Senden Sie ihm das Signal CONT oder starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>%1 runs there, but does not listen on port %2.</source>
        <translation>%1 läuft dort, lauscht aber nicht auf Port %2.</translation>
    </message>
    <message>
        <source>It may still be starting, or have been started with another port. If this lasts, restart it.</source>
        <translation>Er startet vielleicht noch oder wurde mit einem anderen Port gestartet. Bleibt es dabei, starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>ssh to the same address works.</source>
        <translation>ssh zu derselben Adresse funktioniert.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 free.</source>
        <translation>%1 hat %2 von %3 frei.</translation>
    </message>
    <message>
        <source>Make room on %1. Do not delete the scheduler&apos;s own state files.</source>
        <translation>Schaffen Sie Platz auf %1. Löschen Sie nicht die Zustandsdateien des Schedulers.</translation>
    </message>
    <message>
        <source>The disk of %1 is full.</source>
        <translation>Der Datenträger von %1 ist voll.</translation>
    </message>
    <message>
        <source>The disk of %1 is nearly full.</source>
        <translation>Der Datenträger von %1 ist fast voll.</translation>
    </message>
    <message>
        <source>The disk of %1 has no inodes left, so no file can be made there.</source>
        <translation>Der Datenträger von %1 hat keine Inodes mehr, daher kann dort keine Datei angelegt werden.</translation>
    </message>
    <message>
        <source>All %L1 inodes of %2 are in use.</source>
        <translation>Alle %L1 Inodes von %2 sind belegt.</translation>
    </message>
    <message>
        <source>The disk of %1 is mounted read-only.</source>
        <translation>Der Datenträger von %1 ist schreibgeschützt eingehängt.</translation>
    </message>
    <message>
        <source>Look for disk errors in the kernel&apos;s log, then mount %1 for writing.</source>
        <translation>Suchen Sie im Kernel-Log nach Datenträgerfehlern und hängen Sie %1 dann beschreibbar ein.</translation>
    </message>
    <message>
        <source>The folder for %1 does not exist.</source>
        <translation>Der Ordner für %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Mount or create that folder, or correct the setting.</source>
        <translation>Hängen Sie diesen Ordner ein, legen Sie ihn an oder korrigieren Sie die Einstellung.</translation>
    </message>
    <message>
        <source>%1 runs as %2, who may not write to %3.</source>
        <translation>%1 läuft als %2, und dieses Konto darf nicht in %3 schreiben.</translation>
    </message>
    <message>
        <source>Make %1 the owner of that folder, and of all that is in it.</source>
        <translation>Machen Sie %1 zum Eigentümer dieses Ordners und seines gesamten Inhalts.</translation>
    </message>
    <message>
        <source>The file system of %1 does not answer.</source>
        <translation>Das Dateisystem von %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>Check its file server, and the network to it.</source>
        <translation>Prüfen Sie seinen Dateiserver und das Netzwerk dorthin.</translation>
    </message>
    <message>
        <source>The controller&apos;s name, %1, cannot be resolved there.</source>
        <translation>Der Name des Controllers, %1, kann dort nicht aufgelöst werden.</translation>
    </message>
    <message>
        <source>Add the name to /etc/hosts there, or fix that host&apos;s DNS.</source>
        <translation>Tragen Sie den Namen dort in /etc/hosts ein oder reparieren Sie das DNS dieses Hosts.</translation>
    </message>
    <message>
        <source>No connection can be made from there to the controller, at %1 (%2), port %3.</source>
        <translation>Von dort ist keine Verbindung zum Controller unter %1 (%2), Port %3, möglich.</translation>
    </message>
    <message>
        <source>If %1 is not the controller&apos;s address, correct /etc/hosts there, or DNS. Otherwise a firewall or a route is in the way.</source>
        <translation>Ist %1 nicht die Adresse des Controllers, korrigieren Sie dort /etc/hosts oder das DNS. Andernfalls steht eine Firewall oder eine Route im Weg.</translation>
    </message>
    <message>
        <source>The clock there is %1 ahead of the head node&apos;s.</source>
        <translation>Die Uhr dort geht gegenüber dem Head-Node %1 vor.</translation>
    </message>
    <message>
        <source>The clock there is %1 behind the head node&apos;s.</source>
        <translation>Die Uhr dort geht gegenüber dem Head-Node %1 nach.</translation>
    </message>
    <message>
        <source>On %1, %2 can now use %3.</source>
        <translation>Auf %1 kann %2 jetzt auf %3 zugreifen.</translation>
    </message>
    <message>
        <source>%1 exists on the head node, but is missing on %2.</source>
        <translation>%1 existiert auf dem Head-Node, fehlt aber auf %2.</translation>
    </message>
    <message>
        <source>%1 is still missing on %2.</source>
        <translation>%1 fehlt auf %2 weiterhin.</translation>
    </message>
    <message>
        <source>%1 exists on %2, but %3 may not use it there.</source>
        <translation>%1 existiert auf %2, aber %3 darf dort nicht darauf zugreifen.</translation>
    </message>
    <message>
        <source>%1 exists on %2. Only root can check whether %3 may use it.</source>
        <translation>%1 existiert auf %2. Nur root kann prüfen, ob %3 darauf zugreifen darf.</translation>
    </message>
    <message>
        <source>The job could not start on %1, because %2 does not exist there, although it does on the head node. Submit the job again with a path that all hosts share.</source>
        <translation>Der Job konnte auf %1 nicht starten, weil %2 zwar auf dem Head-Node existiert, dort aber nicht. Reichen Sie den Job mit einem Pfad erneut ein, den alle Hosts haben.</translation>
    </message>
    <message>
        <source>The job could not start, because you had no permission to use %1.</source>
        <translation>Der Job konnte nicht starten, weil Sie nicht auf %1 zugreifen durften.</translation>
    </message>
    <message>
        <source>The job could not start, because %1 did not exist.</source>
        <translation>Der Job konnte nicht starten, weil %1 nicht existierte.</translation>
    </message>
    <message>
        <source>That has been fixed, so the job can run once an administrator clears its error.</source>
        <translation>Das ist behoben. Der Job kann laufen, sobald ein Administrator seinen Fehler zurücksetzt.</translation>
    </message>
    <message>
        <source>Fix that and ask an administrator to clear the job&apos;s error, or submit it with another path.</source>
        <translation>Beheben Sie das und bitten Sie einen Administrator, den Fehler des Jobs zurückzusetzen, oder reichen Sie ihn mit einem anderen Pfad ein.</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>nicht erreichbar</translation>
    </message>
    <message>
        <source>In all, %L1 jobs or tasks wait for this reason.</source>
        <translation>Insgesamt warten %L1 Jobs oder Tasks aus diesem Grund.</translation>
    </message>
    <message>
        <source>Jobs are orphaned on a node that the scheduler cannot reach</source>
        <translation>Jobs sind auf einem Knoten verwaist, den der Scheduler nicht erreicht</translation>
    </message>
    <message>
        <source>Jobs are stuck while they start or end</source>
        <translation>Jobs hängen beim Starten oder Beenden fest</translation>
    </message>
    <message>
        <source>The job is running, or is being cleaned up</source>
        <translation>Der Job läuft oder wird aufgeräumt</translation>
    </message>
    <message>
        <source>The job is suspended</source>
        <translation>Der Job ist suspendiert</translation>
    </message>
    <message>
        <source>A group adds nodes too slowly for a job that needs many at once</source>
        <translation>Eine Gruppe fügt zu langsam Knoten für einen Job hinzu, der viele gleichzeitig braucht</translation>
    </message>
    <message>
        <source>Job %1 does not say how much memory it needs, so it waits for all the memory of a node. If you ask for the amount that your jobs need, several can share a node.</source>
        <translation>Job %1 gibt nicht an, wie viel Speicher er braucht, und wartet daher auf den gesamten Speicher eines Knotens. Wenn Sie die Menge anfordern, die Ihre Jobs brauchen, können sich mehrere einen Knoten teilen.</translation>
    </message>
    <message>
        <source>Job %1 waits because other jobs were given all the memory of their nodes. That is no fault of your job, and an administrator can prevent it.</source>
        <translation>Job %1 wartet, weil andere Jobs den gesamten Speicher ihrer Knoten erhalten haben. Das liegt nicht an Ihrem Job, und ein Administrator kann es verhindern.</translation>
    </message>
    <message>
        <source>Long jobs of %1 hold %2 of the %3 that job %4 could use, and no limit per user exists.</source>
        <translation>Job %4 könnte %3 nutzen, aber lange Jobs von %1 belegen %2 davon, und es gibt kein Limit je Benutzer.</translation>
    </message>
    <message>
        <source>A few other users hold these nodes with long jobs. Your priority decides only who goes next when one of those jobs ends.</source>
        <translation>Einige wenige andere Benutzer belegen diese Knoten mit langen Jobs. Ihre Priorität entscheidet nur, wer als Nächster an der Reihe ist, wenn einer dieser Jobs endet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln Job</numerusform>
            <numerusform>%Ln Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1, with priority %2, is behind %3: %4.</source>
        <translation>Job %1 mit der Priorität %2 steht hinter %3: %4.</translation>
    </message>
    <message>
        <source>An administrator can change the job&apos;s priority.</source>
        <translation>Ein Administrator kann die Priorität des Jobs ändern.</translation>
    </message>
    <message>
        <source>Job %1 is behind %2 in the queue.</source>
        <translation>Job %1 steht in der Queue hinter %2.</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>The nodes that suit job %1 are too busy. It needs %2.</source>
        <translation>Die Knoten, die zu Job %1 passen, sind zu stark belegt. Er braucht %2.</translation>
    </message>
    <message>
        <source>Job %1 asks for %2 by name, and there is no room there.</source>
        <translation>Job %1 fordert %2 namentlich an, und dort ist kein Platz.</translation>
    </message>
    <message>
        <source>The job can start when running jobs have ended.</source>
        <translation>Der Job kann starten, wenn laufende Jobs beendet sind.</translation>
    </message>
    <message>
        <source>A smaller request may start sooner.</source>
        <translation>Mit einer kleineren Anforderung startet er vielleicht früher.</translation>
    </message>
    <message>
        <source>%1 of type %2</source>
        <translation>%1 vom Typ %2</translation>
    </message>
    <message>
        <source>at least %1 on each node</source>
        <translation>mindestens %1 auf jedem Knoten</translation>
    </message>
    <message>
        <source>%1 of memory for each core</source>
        <translation>%1 Speicher je Kern</translation>
    </message>
    <message>
        <source>%1 of memory for each GPU</source>
        <translation>%1 Speicher je GPU</translation>
    </message>
    <message>
        <source>%1 of memory on each node</source>
        <translation>%1 Speicher auf jedem Knoten</translation>
    </message>
    <message>
        <source>all the memory of each node</source>
        <translation>den gesamten Speicher jedes Knotens</translation>
    </message>
    <message>
        <source>%1 on each node</source>
        <translation>%1 auf jedem Knoten</translation>
    </message>
    <message>
        <source>the features “%1”</source>
        <translation>die Features „%1“</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>no features</source>
        <translation>keine Features</translation>
    </message>
    <message>
        <source>only the features %1</source>
        <translation>nur die Features %1</translation>
    </message>
    <message>
        <source>in use by other jobs</source>
        <translation>von anderen Jobs belegt</translation>
    </message>
    <message>
        <source>kept for the jobs of %1</source>
        <translation>für die Jobs von %1 freigehalten</translation>
    </message>
    <message>
        <source>%1, but only %2 of memory</source>
        <translation>%1, aber nur %2 Speicher</translation>
    </message>
    <message>
        <source>%1, without the threads that the job does not use</source>
        <translation>%1, ohne die Threads, die der Job nicht nutzt</translation>
    </message>
    <message>
        <source>%1 for jobs of %2</source>
        <translation>%1 für Jobs von %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1, such as %2: %3.</source>
        <translation>%1, etwa %2: %3.</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner can cancel the job, or drop the dependency.</source>
        <translation>Warten hilft nicht. Der Eigentümer kann den Job abbrechen oder die Abhängigkeit entfernen.</translation>
    </message>
    <message>
        <source>Job %1 can never start: it depends on job %2, which did not end in the way that you asked for. You can cancel job %1, or remove its dependency.</source>
        <translation>Job %1 kann nie starten: Er hängt von Job %2 ab, der nicht so geendet hat, wie Sie es verlangt haben. Sie können Job %1 abbrechen oder seine Abhängigkeit entfernen.</translation>
    </message>
    <message>
        <source>Job %1 has the dependency %2.</source>
        <translation>Job %1 hat die Abhängigkeit %2.</translation>
    </message>
    <message>
        <source>Job %1 depends on job %2.</source>
        <translation>Job %1 hängt von Job %2 ab.</translation>
    </message>
    <message>
        <source>The job can start once the dependency is met. The owner can drop the dependency.</source>
        <translation>Der Job kann starten, sobald die Abhängigkeit erfüllt ist. Der Eigentümer kann sie entfernen.</translation>
    </message>
    <message>
        <source>Job %1 is held.</source>
        <translation>Job %1 ist zurückgehalten.</translation>
    </message>
    <message>
        <source>Whoever held the job, the owner or an administrator, must release it.</source>
        <translation>Wer den Job zurückgehalten hat, der Eigentümer oder ein Administrator, muss ihn freigeben.</translation>
    </message>
    <message>
        <source>Job %1 is held. If you held it, you can release it. Otherwise, please ask an administrator.</source>
        <translation>Job %1 ist zurückgehalten. Wenn Sie ihn zurückgehalten haben, können Sie ihn freigeben. Fragen Sie andernfalls bitte einen Administrator.</translation>
    </message>
    <message>
        <source>Job %1 may not start before %2.</source>
        <translation>Job %1 darf nicht vor %2 starten.</translation>
    </message>
    <message>
        <source>You can change that time.</source>
        <translation>Sie können diese Zeit ändern.</translation>
    </message>
    <message>
        <source>Not responding</source>
        <translation>Antwortet nicht</translation>
    </message>
    <message>
        <source>Job %1 needs %2 at once, and %3 has only %4 that could run it now.</source>
        <translation>Job %1 braucht gleichzeitig %2, und %3 hat dafür jetzt nur %4.</translation>
    </message>
    <message>
        <source>The job can start once enough nodes are up at the same time. Otherwise the owner must ask for less.</source>
        <translation>Der Job kann starten, sobald genug Knoten gleichzeitig laufen. Andernfalls muss der Eigentümer weniger anfordern.</translation>
    </message>
    <message>
        <source>Job %1 asks for more than %3 can give even when it is empty: %2.</source>
        <translation>Job %1 fordert mehr an, als %3 selbst im leeren Zustand bieten kann: %2.</translation>
    </message>
    <message>
        <source>The %1 does not have %2.</source>
        <translation>%1 enthält %2 nicht.</translation>
    </message>
    <message>
        <source>The job excludes %1.</source>
        <translation>Der Job schließt %1 aus.</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner must ask for less, or submit the job elsewhere.</source>
        <translation>Warten hilft nicht. Der Eigentümer muss weniger anfordern oder den Job anderswo einreichen.</translation>
    </message>
    <message>
        <source>Waiting will not help. Please ask for less, or submit the job elsewhere.</source>
        <translation>Warten hilft nicht. Bitte fordern Sie weniger an oder reichen Sie den Job anderswo ein.</translation>
    </message>
    <message>
        <source>Job %1 would have room on nodes that take no jobs now: %2.</source>
        <translation>Job %1 hätte Platz auf Knoten, die jetzt keine Jobs annehmen: %2.</translation>
    </message>
    <message>
        <source>Job %1 needs nodes that take no jobs now: %2.</source>
        <translation>Job %1 braucht Knoten, die jetzt keine Jobs annehmen: %2.</translation>
    </message>
    <message>
        <source>The first to reach its time limit is job %1, at %2.</source>
        <translation>Als Erster erreicht Job %1 sein Zeitlimit, am %2.</translation>
    </message>
    <message>
        <source>Reservation %1 holds %2 from %3 to %4.</source>
        <translation>Reservierung %1 belegt %2 von %3 bis %4.</translation>
    </message>
    <message>
        <source>It is for %1.</source>
        <translation>Sie gilt für %1.</translation>
    </message>
    <message>
        <source>Job %1 waits for its own reservation, %2, which begins at %3.</source>
        <translation>Job %1 wartet auf seine eigene Reservierung, %2, die am %3 beginnt.</translation>
    </message>
    <message>
        <source>To start sooner, you can submit it without the reservation.</source>
        <translation>Damit er früher startet, können Sie ihn ohne die Reservierung einreichen.</translation>
    </message>
    <message>
        <source>Job %1 needs %2, which the working nodes of its reservation %3 cannot give.</source>
        <translation>Job %1 braucht %2, was die funktionierenden Knoten seiner Reservierung %3 nicht bieten können.</translation>
    </message>
    <message>
        <source>The owner can ask for less, or an administrator can add nodes to the reservation.</source>
        <translation>Der Eigentümer kann weniger anfordern, oder ein Administrator kann der Reservierung Knoten hinzufügen.</translation>
    </message>
    <message>
        <source>You can ask for less, or submit it without the reservation.</source>
        <translation>Sie können weniger anfordern oder ihn ohne die Reservierung einreichen.</translation>
    </message>
    <message>
        <source>With a time limit under %1, the job could run first. Otherwise it can start after the reservation.</source>
        <translation>Mit einem Zeitlimit unter %1 könnte der Job vorher laufen. Andernfalls kann er nach der Reservierung starten.</translation>
    </message>
    <message>
        <source>Nodes that job %1 could use are held by reservation %2.</source>
        <translation>Knoten, die Job %1 nutzen könnte, sind durch Reservierung %2 belegt.</translation>
    </message>
    <message>
        <source>The owner may use reservation %1, but the job does not ask for it.</source>
        <translation>Der Eigentümer darf Reservierung %1 nutzen, aber der Job fordert sie nicht an.</translation>
    </message>
    <message>
        <source>Reservation %1 ends at %2.</source>
        <translation>Reservierung %1 endet am %2.</translation>
    </message>
    <message>
        <source>You may use reservation %1: name it when you submit the job.</source>
        <translation>Sie dürfen Reservierung %1 nutzen: Geben Sie sie beim Einreichen des Jobs an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>%1 for each job</source>
        <translation>%1 je Job</translation>
    </message>
    <message>
        <source>%1 on each node of a job</source>
        <translation>%1 auf jedem Knoten eines Jobs</translation>
    </message>
    <message>
        <source>%1 at once for each user</source>
        <translation>%1 gleichzeitig je Benutzer</translation>
    </message>
    <message>
        <source>%1 at once for each account</source>
        <translation>%1 gleichzeitig je Konto</translation>
    </message>
    <message>
        <source>%1 at once</source>
        <translation>%1 gleichzeitig</translation>
    </message>
    <message>
        <source>Job %1 asks for %2 of the licence %3, and the cluster has only %4.</source>
        <translation>Job %1 fordert %2 der Lizenz %3 an, und der Cluster hat nur %4.</translation>
    </message>
    <message>
        <source>Job %1 waits for the licence %2: %3 of %4 in use, and the job needs %5.</source>
        <translation>Job %1 wartet auf die Lizenz %2: %3 von %4 belegt, und der Job braucht %5.</translation>
    </message>
    <message>
        <source>The job can start when other jobs give the licence back. More nodes would not help.</source>
        <translation>Der Job kann starten, wenn andere Jobs die Lizenz zurückgeben. Mehr Knoten würden nicht helfen.</translation>
    </message>
    <message>
        <source>Job %1 asks for %2, and %3 takes only jobs that ask for at least %4.</source>
        <translation>Job %1 fordert %2 an, und %3 nimmt nur Jobs an, die mindestens %4 anfordern.</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner can ask for more or submit the job elsewhere, or an administrator can lower the minimum.</source>
        <translation>Warten hilft nicht. Der Eigentümer kann mehr anfordern oder den Job anderswo einreichen, oder ein Administrator kann das Minimum senken.</translation>
    </message>
    <message>
        <source>Waiting will not help. You can ask for that much, or submit the job elsewhere.</source>
        <translation>Warten hilft nicht. Sie können so viel anfordern oder den Job anderswo einreichen.</translation>
    </message>
    <message>
        <source>Job %1 does not fit into the budget of %2: %3 of %4 are spent, and the job could take %5.</source>
        <translation>Job %1 passt nicht in das Budget, das %2 hat: %3 von %4 sind verbraucht, und der Job könnte %5 benötigen.</translation>
    </message>
    <message>
        <source>Job %1 asks for %2, and %3 allows only %4.</source>
        <translation>Job %1 fordert %2 an, und %3 erlaubt nur %4.</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner can ask for less, or an administrator can raise the limit.</source>
        <translation>Warten hilft nicht. Der Eigentümer kann weniger anfordern, oder ein Administrator kann das Limit erhöhen.</translation>
    </message>
    <message>
        <source>You are using %1, and %2 allows %3.</source>
        <translation>Sie nutzen %1, und %2 erlaubt %3.</translation>
    </message>
    <message>
        <source>Running jobs are using %1, and %2 allows %3.</source>
        <translation>Laufende Jobs nutzen %1, und %2 erlaubt %3.</translation>
    </message>
    <message>
        <source>Job %1 waits because %2 allows %3. In use: %4. The job needs: %5.</source>
        <translation>Job %1 wartet, weil %2 nur %3 erlaubt. Belegt: %4. Der Job braucht: %5.</translation>
    </message>
    <message>
        <source>The job can start when enough of the running jobs have ended. An administrator can raise the limit.</source>
        <translation>Der Job kann starten, wenn genug laufende Jobs beendet sind. Ein Administrator kann das Limit erhöhen.</translation>
    </message>
    <message>
        <source>Job %1 can start when enough of those jobs have ended.</source>
        <translation>Job %1 kann starten, wenn genug dieser Jobs beendet sind.</translation>
    </message>
    <message>
        <source>The %1 starts no jobs: its state is %2.</source>
        <translation>%1 startet keine Jobs: Ihr Zustand ist %2.</translation>
    </message>
    <message>
        <source>The %1 starts no jobs at present. You can move job %2 elsewhere, or wait until an administrator opens it.</source>
        <translation>%1 startet derzeit keine Jobs. Sie können Job %2 verschieben oder warten, bis ein Administrator sie öffnet.</translation>
    </message>
    <message>
        <source>Job %1 is over a limit of %2: %3.</source>
        <translation>Job %1 überschreitet ein Limit, das %2 setzt: %3.</translation>
    </message>
    <message>
        <source>Waiting will not help. You can change the request, or submit the job elsewhere.</source>
        <translation>Warten hilft nicht. Sie können die Anforderung ändern oder den Job anderswo einreichen.</translation>
    </message>
    <message>
        <source>The scheduler will not run job %1 as it is: %2</source>
        <translation>Der Scheduler wird Job %1 so nicht ausführen: %2</translation>
    </message>
    <message>
        <source>The scheduler will not run job %1 as you submitted it, so waiting will not help. Please check what the job asks for, or ask an administrator.</source>
        <translation>Der Scheduler wird Job %1 so, wie Sie ihn eingereicht haben, nicht ausführen; Warten hilft daher nicht. Bitte prüfen Sie, was der Job anfordert, oder fragen Sie einen Administrator.</translation>
    </message>
    <message>
        <source>the cluster</source>
        <translation>der Cluster</translation>
    </message>
    <message>
        <source>Job %1 is on hold under your name. You can release it.</source>
        <translation>Job %1 ist unter Ihrem Namen zurückgehalten. Sie können ihn freigeben.</translation>
    </message>
    <message>
        <source>An administrator has put job %1 on hold. Please ask them why.</source>
        <translation>Ein Administrator hat Job %1 zurückgehalten. Bitte fragen Sie ihn nach dem Grund.</translation>
    </message>
    <message>
        <source>Job %1 cannot start. %2. Once the cause is gone, please ask an administrator to release the job.</source>
        <translation>Job %1 kann nicht starten. %2. Sobald die Ursache behoben ist, bitten Sie einen Administrator, den Job freizugeben.</translation>
    </message>
    <message>
        <source>No cause was found for the wait of job %1. If it does not start soon, please ask an administrator.</source>
        <translation>Für das Warten von Job %1 wurde keine Ursache gefunden. Startet er nicht bald, fragen Sie bitte einen Administrator.</translation>
    </message>
    <message>
        <source>Job %1 waits for nodes, although free ones seem to suit it.</source>
        <translation>Job %1 wartet auf Knoten, obwohl freie zu ihm zu passen scheinen.</translation>
    </message>
    <message>
        <source>If the job does not start in the next minutes, an administrator should run a diagnosis.</source>
        <translation>Startet der Job nicht in den nächsten Minuten, sollte ein Administrator eine Diagnose ausführen.</translation>
    </message>
    <message>
        <source>The scheduler holds job %1 back, and says: %2</source>
        <translation>Der Scheduler hält Job %1 zurück und meldet: %2</translation>
    </message>
    <message>
        <source>The last task of job %1 (%2) of %3 ended at %4. Its tasks: %5.</source>
        <translation>Der letzte Task von Job %1 (%2) von %3 endete am %4. Seine Tasks: %5.</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 left the queue without having run.</source>
        <translation>Job %1 (%2) von %3 hat die Queue verlassen, ohne gelaufen zu sein.</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 ran for %4, until %5.</source>
        <translation>Job %1 (%2) von %3 lief %4 lang, bis %5.</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 ran on %4 for %5, until %6.</source>
        <translation>Job %1 (%2) von %3 lief %5 lang auf %4, bis %6.</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 is listed with the state “%4”.</source>
        <translation>Job %1 (%2) von %3 wird mit dem Zustand „%4“ geführt.</translation>
    </message>
    <message>
        <source>Only the last 7 days of the accounting were searched.</source>
        <translation>Nur die letzten 7 Tage des Accountings wurden durchsucht.</translation>
    </message>
    <message>
        <source>How Did It End?…</source>
        <translation>Wie endete er?…</translation>
    </message>
    <message>
        <source>A process was killed for using too much memory.</source>
        <translation>Ein Prozess wurde beendet, weil er zu viel Speicher verbrauchte.</translation>
    </message>
    <message>
        <source>A disk quota is used up.</source>
        <translation>Ein Datenträgerkontingent ist ausgeschöpft.</translation>
    </message>
    <message>
        <source>Delete files that you no longer need, or ask for a larger quota. The number of files counts too.</source>
        <translation>Löschen Sie Dateien, die Sie nicht mehr brauchen, oder bitten Sie um ein größeres Kontingent. Auch die Anzahl der Dateien zählt.</translation>
    </message>
    <message>
        <source>A disk was full.</source>
        <translation>Ein Datenträger war voll.</translation>
    </message>
    <message>
        <source>Free some space where the job writes, including its temporary folder, or let it write elsewhere.</source>
        <translation>Schaffen Sie Platz, wo der Job schreibt, auch in seinem temporären Ordner, oder lassen Sie ihn anderswo schreiben.</translation>
    </message>
    <message>
        <source>The job tried to write to a read-only file system.</source>
        <translation>Der Job hat versucht, in ein schreibgeschütztes Dateisystem zu schreiben.</translation>
    </message>
    <message>
        <source>A disk or a file server failed to answer.</source>
        <translation>Ein Datenträger oder Dateiserver hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>Ask an administrator to check the node&apos;s file systems, and submit the job again.</source>
        <translation>Bitten Sie einen Administrator, die Dateisysteme des Knotens zu prüfen, und reichen Sie den Job erneut ein.</translation>
    </message>
    <message>
        <source>The job reached the limit on open files.</source>
        <translation>Der Job hat das Limit für offene Dateien erreicht.</translation>
    </message>
    <message>
        <source>Open fewer files at once, or raise the limit with “ulimit -n”.</source>
        <translation>Öffnen Sie weniger Dateien gleichzeitig oder erhöhen Sie das Limit mit „ulimit -n“.</translation>
    </message>
    <message>
        <source>The job reached the limit on processes and threads.</source>
        <translation>Der Job hat das Limit für Prozesse und Threads erreicht.</translation>
    </message>
    <message>
        <source>Start fewer processes or threads, or ask an administrator to raise the limit.</source>
        <translation>Starten Sie weniger Prozesse oder Threads, oder bitten Sie einen Administrator, das Limit zu erhöhen.</translation>
    </message>
    <message>
        <source>A GPU&apos;s memory was full.</source>
        <translation>Der Speicher einer GPU war voll.</translation>
    </message>
    <message>
        <source>Use a GPU with more memory, or a smaller batch. Asking for more main memory will not help.</source>
        <translation>Verwenden Sie eine GPU mit mehr Speicher oder einen kleineren Batch. Mehr Hauptspeicher anzufordern hilft nicht.</translation>
    </message>
    <message>
        <source>The job found no GPU.</source>
        <translation>Der Job hat keine GPU gefunden.</translation>
    </message>
    <message>
        <source>Check that the job asks the scheduler for a GPU.</source>
        <translation>Prüfen Sie, ob der Job beim Scheduler eine GPU anfordert.</translation>
    </message>
    <message>
        <source>The program was refused the memory that it asked for.</source>
        <translation>Dem Programm wurde der angeforderte Speicher verweigert.</translation>
    </message>
    <message>
        <source>The script has DOS line ends.</source>
        <translation>Das Skript hat DOS-Zeilenenden.</translation>
    </message>
    <message>
        <source>Convert the script with dos2unix.</source>
        <translation>Wandeln Sie das Skript mit dos2unix um.</translation>
    </message>
    <message>
        <source>The job could not enter its working folder on the node.</source>
        <translation>Der Job konnte auf dem Knoten nicht in seinen Arbeitsordner wechseln.</translation>
    </message>
    <message>
        <source>Submit the job from a folder that the nodes have, and that you may enter.</source>
        <translation>Reichen Sie den Job aus einem Ordner ein, den die Knoten haben und in den Sie wechseln dürfen.</translation>
    </message>
    <message>
        <source>Correct the line that starts with #!.</source>
        <translation>Korrigieren Sie die Zeile, die mit #! beginnt.</translation>
    </message>
    <message>
        <source>A shared library is missing on the node, or is too old.</source>
        <translation>Eine dynamische Bibliothek fehlt auf dem Knoten oder ist zu alt.</translation>
    </message>
    <message>
        <source>A module or package was not found.</source>
        <translation>Ein Modul oder Paket wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Check its name, and load or activate the right environment in the job&apos;s script.</source>
        <translation>Prüfen Sie seinen Namen und laden oder aktivieren Sie im Skript des Jobs die richtige Umgebung.</translation>
    </message>
    <message>
        <source>A command was not found on the node.</source>
        <translation>Ein Befehl wurde auf dem Knoten nicht gefunden.</translation>
    </message>
    <message>
        <source>The job tried to submit another job, and its node is not a submit host.</source>
        <translation>Der Job hat versucht, einen weiteren Job einzureichen, und sein Knoten ist kein Submit-Host.</translation>
    </message>
    <message>
        <source>An administrator can make the execution hosts submit hosts, with “qconf -as”.</source>
        <translation>Ein Administrator kann die Ausführungshosts mit „qconf -as“ zu Submit-Hosts machen.</translation>
    </message>
    <message>
        <source>A permission was missing.</source>
        <translation>Eine Berechtigung fehlte.</translation>
    </message>
    <message>
        <source>Check that you may use the file that the message names. A program must be marked as executable.</source>
        <translation>Prüfen Sie, ob Sie auf die Datei zugreifen dürfen, die die Meldung nennt. Ein Programm muss als ausführbar markiert sein.</translation>
    </message>
    <message>
        <source>Make the options of srun or mpirun agree with what the job asks for.</source>
        <translation>Stimmen Sie die Optionen von srun oder mpirun auf das ab, was der Job anfordert.</translation>
    </message>
    <message>
        <source>A program crashed with a segmentation fault.</source>
        <translation>Ein Programm ist mit einem Speicherzugriffsfehler abgestürzt.</translation>
    </message>
    <message>
        <source>Look for a fault in the program or its input. A stack limit that is too low can cause this too.</source>
        <translation>Suchen Sie nach einem Fehler im Programm oder in seiner Eingabe. Auch ein zu niedriges Stack-Limit kann die Ursache sein.</translation>
    </message>
    <message>
        <source>A file or folder was not found on the node.</source>
        <translation>Eine Datei oder ein Ordner wurde auf dem Knoten nicht gefunden.</translation>
    </message>
    <message>
        <source>Check the path, and that it is on a file system that the nodes have.</source>
        <translation>Prüfen Sie den Pfad und ob er auf einem Dateisystem liegt, das die Knoten haben.</translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation>Das Ende von %1:</translation>
    </message>
    <message>
        <source>“%1” is not the id of a job.</source>
        <translation>„%1“ ist keine Job-ID.</translation>
    </message>
    <message>
        <source>%1 is not up.</source>
        <translation>%1 ist nicht in Betrieb.</translation>
    </message>
    <message>
        <source>The head node&apos;s ssh got no answer from %1.</source>
        <translation>ssh vom Head-Node erhielt keine Antwort von %1.</translation>
    </message>
    <message>
        <source>Only the master knows where %1 logs, and it does not answer.</source>
        <translation>Nur der Master weiß, wohin %1 protokolliert, und er antwortet nicht.</translation>
    </message>
    <message>
        <source>The job&apos;s own script ended with exit status 100, which asks Grid Engine to hold it in error.</source>
        <translation>Das Skript des Jobs endete mit Exit-Status 100, womit es Grid Engine anweist, den Job im Fehlerzustand zu halten.</translation>
    </message>
    <message>
        <source>The job&apos;s input file could not be opened on the node.</source>
        <translation>Die Eingabedatei des Jobs ließ sich auf dem Knoten nicht öffnen.</translation>
    </message>
    <message>
        <source>Check that the file of --input exists there, and that the job&apos;s owner may read it.</source>
        <translation>Prüfen Sie, ob die Datei von --input dort existiert und ob der Besitzer des Jobs sie lesen darf.</translation>
    </message>
    <message>
        <source>Slurm shows them as planned.</source>
        <translation>Slurm zeigt sie als verplant an.</translation>
    </message>
    <message>
        <source>Job %1 never ran: the scheduler refused it when it was submitted, or gave it up while it waited.</source>
        <translation>Job %1 lief nie: Der Scheduler hat ihn beim Einreichen abgelehnt oder beim Warten aufgegeben.</translation>
    </message>
    <message>
        <source>Submit it again, and read the message that comes back. Often, no node has what it asks for.</source>
        <translation>Reichen Sie ihn erneut ein und lesen Sie die Meldung. Oft hat kein Knoten, was er anfordert.</translation>
    </message>
    <message>
        <source>%1 was written again after the job had ended, so its text may be another job&apos;s.</source>
        <translation>%1 wurde nach dem Ende des Jobs erneut geschrieben, der Text kann also von einem anderen Job stammen.</translation>
    </message>
    <message>
        <source>The daemon</source>
        <translation>Der Daemon</translation>
    </message>
    <message>
        <source>These jobs hold GPUs there: %1.</source>
        <translation>Diese Jobs belegen dort GPUs: %1.</translation>
    </message>
    <message>
        <source>Job %1 waits because %2 allows only %3 at a time.</source>
        <translation>Job %1 wartet, weil %2 nur %3 gleichzeitig erlaubt.</translation>
    </message>
    <message>
        <source>clusrun reached no node: %1</source>
        <translation>clusrun hat keinen Knoten erreicht: %1</translation>
    </message>
    <message>
        <source>On HPC Pack, a pairwise test is judged only by its exit status and its time, and cannot ask for whole nodes.</source>
        <translation>Bei HPC Pack wird ein Paartest nur nach Exit-Status und Laufzeit bewertet und kann keine ganzen Knoten anfordern.</translation>
    </message>
    <message>
        <source>clusrun leaves a job in HPC Pack&apos;s list, so nodes are checked only when you ask.</source>
        <translation>clusrun hinterlässt einen Job in der Liste von HPC Pack, daher werden Knoten nur auf Ihre Anforderung geprüft.</translation>
    </message>
    <message>
        <source>On Moab, a pairwise test is judged only by its exit status and its time, and cannot ask for whole nodes.</source>
        <translation>Bei Moab wird ein Paartest nur nach Exit-Status und Laufzeit bewertet und kann keine ganzen Knoten anfordern.</translation>
    </message>
    <message>
        <source>Slurm rejects messages from a clock that is over %1 off.</source>
        <translation>Slurm lehnt Nachrichten ab, wenn die Uhr des Absenders um mehr als %1 abweicht.</translation>
    </message>
    <message>
        <source>--pairs needs --probe-job, with a test for two nodes.</source>
        <translation>--pairs braucht --probe-job mit einem Test für zwei Knoten.</translation>
    </message>
    <message>
        <source>--figure, --expect, --lower-is-better, --tolerance and --whole-nodes go with --pairs.</source>
        <translation>--figure, --expect, --lower-is-better, --tolerance und --whole-nodes gehören zu --pairs.</translation>
    </message>
    <message>
        <source>Run the job on pairs of nodes, all at once, instead of bisecting</source>
        <translation>Den Job auf allen Knotenpaaren zugleich ausführen, statt per Bisektion zu suchen</translation>
    </message>
    <message>
        <source>Judge a pair by the number after this text in its output</source>
        <translation>Ein Paar nach der Zahl bewerten, die in seiner Ausgabe auf diesen Text folgt</translation>
    </message>
    <message>
        <source>Percent that a pair may be worse than the median (50 for time, 20 for a figure)</source>
        <translation>Um wie viel Prozent ein Paar schlechter als der Median sein darf (50 bei der Zeit, 20 bei einem Messwert)</translation>
    </message>
    <message>
        <source>Give each pair&apos;s job its whole nodes, with their GPUs</source>
        <translation>Dem Job jedes Paars ganze Knoten geben, samt GPUs</translation>
    </message>
    <message>
        <source>The host list names no node.</source>
        <translation>Die Hostliste nennt keinen Knoten.</translation>
    </message>
    <message>
        <source>Leave it out to check them all.</source>
        <translation>Ohne diese Angabe werden alle geprüft.</translation>
    </message>
    <message>
        <source>CHECK</source>
        <translation>PRÜFUNG</translation>
    </message>
    <message>
        <source>FAULT</source>
        <translation>FEHLER</translation>
    </message>
    <message>
        <source>WARNING</source>
        <translation>WARNUNG</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>HINWEIS</translation>
    </message>
    <message>
        <source>NOT CHECKED</source>
        <translation>NICHT GEPRÜFT</translation>
    </message>
    <message>
        <source>PASSED</source>
        <translation>BESTANDEN</translation>
    </message>
    <message>
        <source>No node could be checked.</source>
        <translation>Kein Knoten konnte geprüft werden.</translation>
    </message>
    <message>
        <source>%1 has not been checked yet.</source>
        <translation>%1 wurde noch nicht geprüft.</translation>
    </message>
    <message>
        <source>No result is kept for %1.</source>
        <translation>Für %1 ist kein Ergebnis gespeichert.</translation>
    </message>
    <message>
        <source>%L1 of %L2 nodes are done.</source>
        <translation>%L1 von %L2 Knoten sind fertig.</translation>
    </message>
    <message>
        <source>With faults so far: %1</source>
        <translation>Bisher mit Fehlern: %1</translation>
    </message>
    <message>
        <source>The check “%1” is added. It runs only when you ask, with “check run”.</source>
        <translation>Die Prüfung „%1“ wurde hinzugefügt. Sie läuft nur, wenn Sie sie mit „check run“ starten.</translation>
    </message>
    <message>
        <source>EXPECTS</source>
        <translation>ERWARTET</translation>
    </message>
    <message>
        <source>The check “%1” is removed. Its command was: %2</source>
        <translation>Die Prüfung „%1“ wurde entfernt. Ihr Befehl war: %2</translation>
    </message>
    <message>
        <source>Keep and run the site&apos;s own health checks</source>
        <translation>Eigene Zustandsprüfungen des Standorts speichern und ausführen</translation>
    </message>
    <message>
        <source>The check&apos;s name</source>
        <translation>Der Name der Prüfung</translation>
    </message>
    <message>
        <source>The output must contain this text</source>
        <translation>Die Ausgabe muss diesen Text enthalten</translation>
    </message>
    <message>
        <source>The exit status of a healthy node (0)</source>
        <translation>Der Exit-Status eines gesunden Knotens (0)</translation>
    </message>
    <message>
        <source>List the site&apos;s checks</source>
        <translation>Die Prüfungen des Standorts auflisten</translation>
    </message>
    <message>
        <source>Forget a check, and its results</source>
        <translation>Eine Prüfung samt ihren Ergebnissen entfernen</translation>
    </message>
    <message>
        <source>Run a check on nodes</source>
        <translation>Eine Prüfung auf Knoten ausführen</translation>
    </message>
    <message>
        <source>The nodes; all unless given</source>
        <translation>Die Knoten; ohne Angabe alle</translation>
    </message>
    <message>
        <source>Check the health of nodes, and compare similar ones</source>
        <translation>Den Zustand von Knoten prüfen und ähnliche vergleichen</translation>
    </message>
    <message>
        <source>Show every check, with the nodes that passed and failed it</source>
        <translation>Jede Prüfung anzeigen, mit den Knoten, die sie bestanden und nicht bestanden haben</translation>
    </message>
    <message>
        <source>Show the results that were kept, without asking the cluster</source>
        <translation>Die gespeicherten Ergebnisse anzeigen, ohne den Cluster zu fragen</translation>
    </message>
    <message>
        <source>Use plain ssh, although the head node has clush</source>
        <translation>Einfaches ssh verwenden, obwohl der Head-Node clush hat</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 pairs passed.</source>
        <translation>%1: %L2 von %L3 Paaren haben bestanden.</translation>
    </message>
    <message>
        <source>Operation %1 has started. Ctrl-C stops it and cancels its jobs.</source>
        <translation>Vorgang %1 wurde gestartet. Strg+C stoppt ihn und bricht seine Jobs ab.</translation>
    </message>
    <message>
        <source>The site&apos;s check “%1” fails</source>
        <translation>Die Prüfung „%1“ des Standorts schlägt fehl</translation>
    </message>
    <message>
        <source>The check runs: %1</source>
        <translation>Die Prüfung führt aus: %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Memory and CPUs</source>
        <translation>Arbeitsspeicher und CPUs</translation>
    </message>
    <message>
        <source>Disks and mounts</source>
        <translation>Datenträger und Mounts</translation>
    </message>
    <message>
        <source>The site&apos;s checks</source>
        <translation>Prüfungen des Standorts</translation>
    </message>
    <message>
        <source>This points to the hardware.</source>
        <translation>Das deutet auf die Hardware hin.</translation>
    </message>
    <message>
        <source>This points to the node&apos;s software or configuration.</source>
        <translation>Das deutet auf die Software oder Konfiguration des Knotens hin.</translation>
    </message>
    <message>
        <source>This points to a server, or to the network on the way there.</source>
        <translation>Das deutet auf einen Server oder das Netzwerk auf dem Weg dorthin.</translation>
    </message>
    <message>
        <source>This points to an application, and not to the node.</source>
        <translation>Das deutet auf eine Anwendung hin, nicht auf den Knoten.</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1: %2</translation>
    </message>
    <message>
        <source>nvidia-smi exits with %1, and says: %2</source>
        <translation>nvidia-smi endet mit %1 und meldet: %2</translation>
    </message>
    <message>
        <source>nvidia-smi gives no answer within 20 s.</source>
        <translation>nvidia-smi antwortet nicht innerhalb von 20 s.</translation>
    </message>
    <message>
        <source>The GPUs could not be read: the login finds neither nvidia-smi nor AMD&apos;s driver.</source>
        <translation>Die GPUs ließen sich nicht auslesen: Die Sitzung findet weder nvidia-smi noch den Treiber von AMD.</translation>
    </message>
    <message>
        <source>nvidia-smi says: %1</source>
        <translation>nvidia-smi meldet: %1</translation>
    </message>
    <message>
        <source>The login is confined to a job, and sees only that job&apos;s GPUs.</source>
        <translation>Die Sitzung ist auf einen Job beschränkt und sieht nur dessen GPUs.</translation>
    </message>
    <message>
        <source>The driver shows %1, and the scheduler expects %2.</source>
        <translation>Der Treiber zeigt %1, der Scheduler erwartet %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln uncorrected error(s) since the driver was loaded.</source>
        <translation>
            <numerusform>%Ln nicht korrigierter Fehler seit dem Laden des Treibers.</numerusform>
            <numerusform>%Ln nicht korrigierte Fehler seit dem Laden des Treibers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln uncorrected error(s) in its lifetime.</source>
        <translation>
            <numerusform>%Ln nicht korrigierter Fehler in ihrer gesamten Lebensdauer.</numerusform>
            <numerusform>%Ln nicht korrigierte Fehler in ihrer gesamten Lebensdauer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain the node. Once no job uses the GPU, reset it with “nvidia-smi -r”, or reboot.</source>
        <translation>Leeren Sie den Knoten. Sobald kein Job die GPU mehr nutzt, setzen Sie sie mit „nvidia-smi -r“ zurück oder starten Sie den Knoten neu.</translation>
    </message>
    <message>
        <source>Drain the node and reboot it. If the fault returns, have the GPU reseated or replaced.</source>
        <translation>Leeren Sie den Knoten und starten Sie ihn neu. Kehrt der Fehler zurück, lassen Sie die GPU neu einstecken oder austauschen.</translation>
    </message>
    <message>
        <source>Drain the node, and have the GPU replaced.</source>
        <translation>Leeren Sie den Knoten und lassen Sie die GPU austauschen.</translation>
    </message>
    <message>
        <source>The GPU driver does not answer</source>
        <translation>Der GPU-Treiber antwortet nicht</translation>
    </message>
    <message>
        <source>The GPU driver does not work</source>
        <translation>Der GPU-Treiber funktioniert nicht</translation>
    </message>
    <message>
        <source>After an update of the driver or the kernel, build the driver&apos;s module and reboot.</source>
        <translation>Bauen Sie nach einem Update des Treibers oder Kernels das Treibermodul und starten Sie den Knoten neu.</translation>
    </message>
    <message>
        <source>A GPU has fallen off the bus</source>
        <translation>Eine GPU ist vom Bus verschwunden</translation>
    </message>
    <message>
        <source>A GPU is missing</source>
        <translation>Eine GPU fehlt</translation>
    </message>
    <message>
        <source>A GPU&apos;s power cable is not attached</source>
        <translation>Das Stromkabel einer GPU ist nicht angeschlossen</translation>
    </message>
    <message>
        <source>Drain the node, and have the cable checked.</source>
        <translation>Leeren Sie den Knoten und lassen Sie das Kabel prüfen.</translation>
    </message>
    <message>
        <source>A GPU&apos;s infoROM is damaged</source>
        <translation>Das infoROM einer GPU ist beschädigt</translation>
    </message>
    <message>
        <source>A GPU has uncorrected memory errors</source>
        <translation>Eine GPU hat nicht korrigierte Speicherfehler</translation>
    </message>
    <message>
        <source>A GPU has had too many SRAM errors</source>
        <translation>Eine GPU hatte zu viele SRAM-Fehler</translation>
    </message>
    <message>
        <source>A GPU waits for a reset to retire bad memory</source>
        <translation>Eine GPU wartet auf einen Reset, um defekten Speicher stillzulegen</translation>
    </message>
    <message>
        <source>A GPU could not remap a bad row of memory</source>
        <translation>Eine GPU konnte eine defekte Speicherzeile nicht ersetzen</translation>
    </message>
    <message>
        <source>The GPU driver asks for a reset or a reboot</source>
        <translation>Der GPU-Treiber verlangt einen Reset oder Neustart</translation>
    </message>
    <message>
        <source>A GPU runs slowly because it is too hot</source>
        <translation>Eine GPU läuft langsam, weil sie zu heiß ist</translation>
    </message>
    <message>
        <source>Check the node&apos;s fans, heat sinks and coolant.</source>
        <translation>Prüfen Sie Lüfter, Kühlkörper und Kühlmittel des Knotens.</translation>
    </message>
    <message>
        <source>A GPU is slowed down by its power supply</source>
        <translation>Eine GPU wird von ihrer Stromversorgung gebremst</translation>
    </message>
    <message>
        <source>Check the node&apos;s power supplies and their feeds.</source>
        <translation>Prüfen Sie die Netzteile des Knotens und ihre Zuleitungen.</translation>
    </message>
    <message>
        <source>A GPU has fewer PCIe lanes than usual</source>
        <translation>Eine GPU hat weniger PCIe-Lanes als üblich</translation>
    </message>
    <message>
        <source>Drain the node, and have the GPU or its riser reseated.</source>
        <translation>Leeren Sie den Knoten und lassen Sie die GPU oder ihre Riser-Karte neu einstecken.</translation>
    </message>
    <message>
        <source>Fewer NVLinks are active than usual</source>
        <translation>Es sind weniger NVLinks aktiv als üblich</translation>
    </message>
    <message>
        <source>The GPU driver&apos;s version differs from that of similar nodes</source>
        <translation>Die Version des GPU-Treibers weicht von der ähnlicher Knoten ab</translation>
    </message>
    <message>
        <source>The GPU firmware differs from that of similar nodes</source>
        <translation>Die GPU-Firmware weicht von der ähnlicher Knoten ab</translation>
    </message>
    <message>
        <source>An AMD GPU has uncorrected memory errors</source>
        <translation>Eine AMD-GPU hat nicht korrigierte Speicherfehler</translation>
    </message>
    <message>
        <source>An AMD GPU has hung, or has been reset</source>
        <translation>Eine AMD-GPU hing oder wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>If it happens with different applications, drain the node and test the GPU.</source>
        <translation>Passiert das mit verschiedenen Anwendungen, leeren Sie den Knoten und testen Sie die GPU.</translation>
    </message>
    <message numerus="yes">
        <source>Memory controller %1 counts %Ln error(s) since the boot.</source>
        <translation>
            <numerusform>Speichercontroller %1 zählt %Ln Fehler seit dem Systemstart.</numerusform>
            <numerusform>Speichercontroller %1 zählt %Ln Fehler seit dem Systemstart.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has risen by %L2 since the last check.</source>
        <translation>%1 ist seit der letzten Prüfung um %L2 gestiegen.</translation>
    </message>
    <message>
        <source>Drain the node. The log of its management controller names the memory module to replace.</source>
        <translation>Leeren Sie den Knoten. Das Log seines Management-Controllers nennt das auszutauschende Speichermodul.</translation>
    </message>
    <message>
        <source>The memory has had uncorrected errors</source>
        <translation>Der Arbeitsspeicher hatte nicht korrigierte Fehler</translation>
    </message>
    <message>
        <source>The memory has many corrected errors</source>
        <translation>Der Arbeitsspeicher hat viele korrigierte Fehler</translation>
    </message>
    <message>
        <source>The kernel has retired damaged pages of memory</source>
        <translation>Der Kernel hat beschädigte Speicherseiten stillgelegt</translation>
    </message>
    <message>
        <source>There is less memory than usual</source>
        <translation>Es gibt weniger Arbeitsspeicher als üblich</translation>
    </message>
    <message>
        <source>The hardware has reported a machine check</source>
        <translation>Die Hardware hat einen Machine Check gemeldet</translation>
    </message>
    <message>
        <source>The log of the node&apos;s management controller names the part.</source>
        <translation>Das Log des Management-Controllers des Knotens nennt das Bauteil.</translation>
    </message>
    <message>
        <source>A PCIe device has had an uncorrected error</source>
        <translation>Ein PCIe-Gerät hatte einen nicht korrigierten Fehler</translation>
    </message>
    <message>
        <source>If it happens again, have that card reseated or replaced.</source>
        <translation>Passiert das erneut, lassen Sie diese Karte neu einstecken oder austauschen.</translation>
    </message>
    <message>
        <source>A CPU runs slowly because it is too hot</source>
        <translation>Eine CPU läuft langsam, weil sie zu heiß ist</translation>
    </message>
    <message>
        <source>There are fewer CPUs than usual</source>
        <translation>Es gibt weniger CPUs als üblich</translation>
    </message>
    <message>
        <source>The CPU governor differs from that of similar nodes</source>
        <translation>Der CPU-Governor weicht von dem ähnlicher Knoten ab</translation>
    </message>
    <message>
        <source>The BIOS version differs from that of similar nodes</source>
        <translation>Die BIOS-Version weicht von der ähnlicher Knoten ab</translation>
    </message>
    <message>
        <source>Port %1 has a link, and stays in the state INIT.</source>
        <translation>Port %1 hat einen Link und bleibt im Zustand INIT.</translation>
    </message>
    <message>
        <source>Reseat or replace the cable, and look at its port on the switch.</source>
        <translation>Stecken Sie das Kabel neu ein oder tauschen Sie es aus, und prüfen Sie seinen Port am Switch.</translation>
    </message>
    <message>
        <source>Fewer InfiniBand ports have a link than usual</source>
        <translation>Weniger InfiniBand-Ports als üblich haben einen Link</translation>
    </message>
    <message>
        <source>No subnet manager has set up an InfiniBand port</source>
        <translation>Ein InfiniBand-Port wurde von keinem Subnet-Manager eingerichtet</translation>
    </message>
    <message>
        <source>Check that opensm, or the switch&apos;s subnet manager, runs.</source>
        <translation>Prüfen Sie, ob opensm oder der Subnet-Manager des Switches läuft.</translation>
    </message>
    <message>
        <source>An InfiniBand link is slower than usual</source>
        <translation>Ein InfiniBand-Link ist langsamer als üblich</translation>
    </message>
    <message>
        <source>An InfiniBand link has gone down since the last check</source>
        <translation>Ein InfiniBand-Link ist seit der letzten Prüfung ausgefallen</translation>
    </message>
    <message>
        <source>An InfiniBand link has errors</source>
        <translation>Ein InfiniBand-Link hat Fehler</translation>
    </message>
    <message>
        <source>The InfiniBand firmware differs from that of similar nodes</source>
        <translation>Die InfiniBand-Firmware weicht von der ähnlicher Knoten ab</translation>
    </message>
    <message>
        <source>Fewer Ethernet links are up than usual</source>
        <translation>Es sind weniger Ethernet-Links aktiv als üblich</translation>
    </message>
    <message>
        <source>An Ethernet link is slower than usual</source>
        <translation>Ein Ethernet-Link ist langsamer als üblich</translation>
    </message>
    <message>
        <source>An Ethernet link runs at half duplex</source>
        <translation>Ein Ethernet-Link läuft mit Halbduplex</translation>
    </message>
    <message>
        <source>An Ethernet link has gone down since the last check</source>
        <translation>Ein Ethernet-Link ist seit der letzten Prüfung ausgefallen</translation>
    </message>
    <message>
        <source>An Ethernet link receives damaged frames</source>
        <translation>Ein Ethernet-Link empfängt beschädigte Frames</translation>
    </message>
    <message>
        <source>A link of an Ethernet bond is down</source>
        <translation>Ein Link eines Ethernet-Bonds ist ausgefallen</translation>
    </message>
    <message>
        <source>A network adapter has stopped sending</source>
        <translation>Ein Netzwerkadapter hat aufgehört zu senden</translation>
    </message>
    <message>
        <source>If it happens again, update the adapter&apos;s driver and firmware, or replace it.</source>
        <translation>Passiert das erneut, aktualisieren Sie Treiber und Firmware des Adapters oder tauschen Sie ihn aus.</translation>
    </message>
    <message>
        <source>This %1 file system gives no answer within 8 s.</source>
        <translation>Dieses %1-Dateisystem antwortet nicht innerhalb von 8 s.</translation>
    </message>
    <message>
        <source>/etc/fstab mounts it for writing.</source>
        <translation>Laut /etc/fstab wird er beschreibbar eingehängt.</translation>
    </message>
    <message>
        <source>%1 of %2 are free.</source>
        <translation>%1 von %2 sind frei.</translation>
    </message>
    <message>
        <source>%L1 of %L2 inodes are free.</source>
        <translation>%L1 von %L2 Inodes sind frei.</translation>
    </message>
    <message>
        <source>Its mode is %1.</source>
        <translation>Die Zugriffsrechte sind %1.</translation>
    </message>
    <message>
        <source>A mount does not answer</source>
        <translation>Ein Mount antwortet nicht</translation>
    </message>
    <message>
        <source>A mount is stale</source>
        <translation>Ein Mount ist veraltet (stale)</translation>
    </message>
    <message>
        <source>Unmount it with “umount -l”, and mount it again.</source>
        <translation>Hängen Sie ihn mit „umount -l“ aus und dann wieder ein.</translation>
    </message>
    <message>
        <source>A mount is missing</source>
        <translation>Ein Mount fehlt</translation>
    </message>
    <message>
        <source>A mount has become read-only</source>
        <translation>Ein Mount ist jetzt schreibgeschützt</translation>
    </message>
    <message>
        <source>Look for disk errors in the kernel&apos;s log before you mount it for writing.</source>
        <translation>Suchen Sie im Kernel-Log nach Datenträgerfehlern, bevor Sie ihn beschreibbar einhängen.</translation>
    </message>
    <message>
        <source>A local disk is full, or nearly</source>
        <translation>Ein lokaler Datenträger ist voll oder fast voll</translation>
    </message>
    <message>
        <source>A shared file system is full, or nearly</source>
        <translation>Ein gemeinsames Dateisystem ist voll oder fast voll</translation>
    </message>
    <message>
        <source>Make room on its file server.</source>
        <translation>Schaffen Sie Platz auf seinem Dateiserver.</translation>
    </message>
    <message>
        <source>A file system is out of inodes, or nearly</source>
        <translation>Ein Dateisystem hat keine oder kaum noch freie Inodes</translation>
    </message>
    <message>
        <source>An NFS server has stopped answering</source>
        <translation>Ein NFS-Server hat aufgehört zu antworten</translation>
    </message>
    <message>
        <source>Check that server&apos;s load and network.</source>
        <translation>Prüfen Sie Last und Netzwerk dieses Servers.</translation>
    </message>
    <message>
        <source>The connection to a Lustre target was lost</source>
        <translation>Die Verbindung zu einem Lustre-Target ging verloren</translation>
    </message>
    <message>
        <source>Check that target&apos;s server, and the LNet to it.</source>
        <translation>Prüfen Sie den Server dieses Targets und das LNet dorthin.</translation>
    </message>
    <message>
        <source>A disk has I/O errors</source>
        <translation>Ein Datenträger hat E/A-Fehler</translation>
    </message>
    <message>
        <source>Drain the node, and check that disk with smartctl.</source>
        <translation>Leeren Sie den Knoten und prüfen Sie diesen Datenträger mit smartctl.</translation>
    </message>
    <message>
        <source>A local file system is damaged</source>
        <translation>Ein lokales Dateisystem ist beschädigt</translation>
    </message>
    <message>
        <source>Drain the node, check the disk with smartctl, and repair the file system.</source>
        <translation>Leeren Sie den Knoten, prüfen Sie den Datenträger mit smartctl und reparieren Sie das Dateisystem.</translation>
    </message>
    <message>
        <source>A RAID array lacks a disk</source>
        <translation>Einem RAID-Verbund fehlt ein Datenträger</translation>
    </message>
    <message>
        <source>Replace the failed disk, unless the array is being rebuilt.</source>
        <translation>Tauschen Sie den ausgefallenen Datenträger aus, sofern der Verbund nicht gerade neu aufgebaut wird.</translation>
    </message>
    <message>
        <source>Users cannot write to /tmp</source>
        <translation>Benutzer können nicht in /tmp schreiben</translation>
    </message>
    <message>
        <source>Run “chmod 1777 /tmp”.</source>
        <translation>Führen Sie „chmod 1777 /tmp“ aus.</translation>
    </message>
    <message>
        <source>The head node cannot run the check there: %1</source>
        <translation>Der Head-Node kann die Prüfung dort nicht ausführen: %1</translation>
    </message>
    <message>
        <source>The check began, and did not end within a minute.</source>
        <translation>Die Prüfung begann, endete aber nicht innerhalb einer Minute.</translation>
    </message>
    <message>
        <source>No process is named %1, and nothing listens on port %2.</source>
        <translation>Kein Prozess heißt %1, und nichts lauscht auf Port %2.</translation>
    </message>
    <message>
        <source>%1 has been stopped by a signal.</source>
        <translation>%1 wurde durch ein Signal angehalten.</translation>
    </message>
    <message>
        <source>“munge -n” fails there.</source>
        <translation>„munge -n“ schlägt dort fehl.</translation>
    </message>
    <message>
        <source>munged rejects a credential from the head node as invalid.</source>
        <translation>munged lehnt ein Credential des Head-Nodes als ungültig ab.</translation>
    </message>
    <message>
        <source>getent gives no answer within 8 s.</source>
        <translation>getent antwortet nicht innerhalb von 8 s.</translation>
    </message>
    <message>
        <source>Process %1 (%2) of uid %3 has used %4% of a CPU for %5.</source>
        <translation>Prozess %1 (%2) von UID %3 nutzt seit %5 eine CPU zu %4 %.</translation>
    </message>
    <message>
        <source>Process %1 (%2) has not run for at least %3.</source>
        <translation>Prozess %1 (%2) ist seit mindestens %3 nicht gelaufen.</translation>
    </message>
    <message>
        <source>Process %1 (%2) has been sent SIGKILL, and still waits in the kernel.</source>
        <translation>Prozess %1 (%2) hat SIGKILL erhalten und wartet noch immer im Kernel.</translation>
    </message>
    <message>
        <source>%1 files are open, and fs.file-max is %2.</source>
        <translation>%1 Dateien sind geöffnet, und fs.file-max ist %2.</translation>
    </message>
    <message>
        <source>Within the last hour, NHC logged: %1</source>
        <translation>NHC hat in der letzten Stunde protokolliert: %1</translation>
    </message>
    <message>
        <source>The node does not answer the head node</source>
        <translation>Der Knoten antwortet dem Head-Node nicht</translation>
    </message>
    <message>
        <source>Check its power, console and network.</source>
        <translation>Prüfen Sie seine Stromversorgung, seine Konsole und sein Netzwerk.</translation>
    </message>
    <message>
        <source>A login hangs</source>
        <translation>Eine Anmeldung hängt</translation>
    </message>
    <message>
        <source>The scheduler&apos;s daemon does not run</source>
        <translation>Der Daemon des Schedulers läuft nicht</translation>
    </message>
    <message>
        <source>Read the end of its log, and start it.</source>
        <translation>Lesen Sie das Ende seines Logs und starten Sie ihn.</translation>
    </message>
    <message>
        <source>A service of HPC Pack does not run</source>
        <translation>Ein Dienst von HPC Pack läuft nicht</translation>
    </message>
    <message>
        <source>Look at the node&apos;s event log, and start the service.</source>
        <translation>Sehen Sie im Ereignisprotokoll des Knotens nach und starten Sie den Dienst.</translation>
    </message>
    <message>
        <source>munged does not answer</source>
        <translation>munged antwortet nicht</translation>
    </message>
    <message>
        <source>Check the owner and mode of its key, and start munged.</source>
        <translation>Prüfen Sie Eigentümer und Zugriffsrechte seines Schlüssels und starten Sie munged.</translation>
    </message>
    <message>
        <source>The munge key differs from the head node&apos;s</source>
        <translation>Der munge-Schlüssel weicht von dem des Head-Nodes ab</translation>
    </message>
    <message>
        <source>Copy the cluster&apos;s key there, and restart munged and slurmd.</source>
        <translation>Kopieren Sie den Schlüssel des Clusters dorthin und starten Sie munged und slurmd neu.</translation>
    </message>
    <message>
        <source>The clock differs from the head node&apos;s</source>
        <translation>Die Uhr weicht von der des Head-Nodes ab</translation>
    </message>
    <message>
        <source>See “chronyc sources” for the servers that do not answer.</source>
        <translation>„chronyc sources“ zeigt, welche Server nicht antworten.</translation>
    </message>
    <message>
        <source>Looking up a user or a host hangs</source>
        <translation>Das Nachschlagen eines Benutzers oder Hosts hängt</translation>
    </message>
    <message>
        <source>Check the LDAP, NIS and DNS servers, and sssd on the node.</source>
        <translation>Prüfen Sie die LDAP-, NIS- und DNS-Server sowie sssd auf dem Knoten.</translation>
    </message>
    <message>
        <source>Compare “id USER” with the head node&apos;s, and check sssd or /etc/passwd on the node.</source>
        <translation>Vergleichen Sie „id USER“ mit der Ausgabe auf dem Head-Node und prüfen Sie sssd oder /etc/passwd auf dem Knoten.</translation>
    </message>
    <message>
        <source>The controller&apos;s name cannot be resolved</source>
        <translation>Der Name des Controllers lässt sich nicht auflösen</translation>
    </message>
    <message>
        <source>Add the name to /etc/hosts on the node, or fix its DNS.</source>
        <translation>Tragen Sie den Namen auf dem Knoten in /etc/hosts ein oder korrigieren Sie sein DNS.</translation>
    </message>
    <message>
        <source>Start it, and enable it at boot.</source>
        <translation>Starten Sie ihn und aktivieren Sie ihn für den Systemstart.</translation>
    </message>
    <message>
        <source>The kernel differs from that of similar nodes</source>
        <translation>Der Kernel weicht von dem ähnlicher Knoten ab</translation>
    </message>
    <message>
        <source>The operating system differs from that of similar nodes</source>
        <translation>Das Betriebssystem weicht von dem ähnlicher Knoten ab</translation>
    </message>
    <message>
        <source>HPC Pack&apos;s version differs from that of similar nodes</source>
        <translation>Die Version von HPC Pack weicht von der ähnlicher Knoten ab</translation>
    </message>
    <message>
        <source>The whole node has run out of memory</source>
        <translation>Dem ganzen Knoten ist der Arbeitsspeicher ausgegangen</translation>
    </message>
    <message>
        <source>Check that its daemons survived, and confine jobs to the memory that they ask for.</source>
        <translation>Prüfen Sie, ob seine Daemons noch laufen, und begrenzen Sie Jobs auf den Speicher, den sie anfordern.</translation>
    </message>
    <message>
        <source>A job was killed at its own memory limit</source>
        <translation>Ein Job wurde an seinem eigenen Speicherlimit beendet</translation>
    </message>
    <message>
        <source>The job&apos;s owner can ask for more memory. The node needs nothing.</source>
        <translation>Der Eigentümer des Jobs kann mehr Speicher anfordern. Am Knoten ist nichts zu tun.</translation>
    </message>
    <message>
        <source>Nearly all memory is in use, although no job runs</source>
        <translation>Fast der ganze Arbeitsspeicher ist belegt, obwohl kein Job läuft</translation>
    </message>
    <message>
        <source>Look for files in /dev/shm, and for processes that jobs left behind.</source>
        <translation>Suchen Sie nach Dateien in /dev/shm und nach Prozessen, die Jobs hinterlassen haben.</translation>
    </message>
    <message>
        <source>A user&apos;s process is busy, although no job runs</source>
        <translation>Ein Benutzerprozess rechnet, obwohl kein Job läuft</translation>
    </message>
    <message>
        <source>Ask its owner, or end the process.</source>
        <translation>Fragen Sie seinen Eigentümer oder beenden Sie den Prozess.</translation>
    </message>
    <message>
        <source>A process has been waiting for a device or a server since the last check</source>
        <translation>Ein Prozess wartet seit der letzten Prüfung auf ein Gerät oder einen Server</translation>
    </message>
    <message>
        <source>A process cannot be killed</source>
        <translation>Ein Prozess lässt sich nicht beenden</translation>
    </message>
    <message>
        <source>The kernel has reported a blocked process</source>
        <translation>Der Kernel hat einen blockierten Prozess gemeldet</translation>
    </message>
    <message>
        <source>A CPU has been stuck in the kernel</source>
        <translation>Eine CPU hing im Kernel fest</translation>
    </message>
    <message>
        <source>If it happens again, drain the node and reboot it.</source>
        <translation>Passiert das erneut, leeren Sie den Knoten und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>The kernel or a driver has crashed</source>
        <translation>Der Kernel oder ein Treiber ist abgestürzt</translation>
    </message>
    <message>
        <source>Drain the node and reboot it.</source>
        <translation>Leeren Sie den Knoten und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>The system&apos;s table of open files is full, or nearly</source>
        <translation>Die Systemtabelle der offenen Dateien ist voll oder fast voll</translation>
    </message>
    <message>
        <source>The site&apos;s Node Health Check fails</source>
        <translation>Der Node Health Check des Standorts schlägt fehl</translation>
    </message>
    <message>
        <source>A GPU has logged an error that needs a reset</source>
        <translation>Eine GPU hat einen Fehler protokolliert, der einen Reset erfordert</translation>
    </message>
    <message>
        <source>A GPU has logged an NVLink error</source>
        <translation>Eine GPU hat einen NVLink-Fehler protokolliert</translation>
    </message>
    <message>
        <source>A GPU has logged an error that needs a reboot</source>
        <translation>Eine GPU hat einen Fehler protokolliert, der einen Neustart erfordert</translation>
    </message>
    <message>
        <source>A GPU has logged an error that needs a repair or an update</source>
        <translation>Eine GPU hat einen Fehler protokolliert, der eine Reparatur oder ein Update erfordert</translation>
    </message>
    <message>
        <source>Drain the node, and look that Xid up in NVIDIA&apos;s catalogue.</source>
        <translation>Leeren Sie den Knoten und schlagen Sie diese Xid im Katalog von NVIDIA nach.</translation>
    </message>
    <message>
        <source>A program has crashed on a GPU</source>
        <translation>Ein Programm ist auf einer GPU abgestürzt</translation>
    </message>
    <message>
        <source>The job&apos;s owner can run it again, or debug it. The node needs nothing.</source>
        <translation>Der Eigentümer des Jobs kann es erneut ausführen oder debuggen. Am Knoten ist nichts zu tun.</translation>
    </message>
    <message>
        <source>Different programs crash on one GPU, and on no other</source>
        <translation>Verschiedene Programme stürzen auf einer GPU ab, und auf keiner anderen</translation>
    </message>
    <message>
        <source>Drain the node, and test that GPU with “dcgmi diag”.</source>
        <translation>Leeren Sie den Knoten und testen Sie diese GPU mit „dcgmi diag“.</translation>
    </message>
    <message>
        <source>An NVSwitch has logged a fatal error</source>
        <translation>Ein NVSwitch hat einen schwerwiegenden Fehler protokolliert</translation>
    </message>
    <message>
        <source>Not fully checked: %1. %2</source>
        <translation>Nicht vollständig geprüft: %1. %2</translation>
    </message>
    <message>
        <source>%1 ago, the kernel logged: %2</source>
        <translation>Vor %1 hat der Kernel protokolliert: %2</translation>
    </message>
    <message>
        <source>The reading “%1” did not end in time.</source>
        <translation>Die Abfrage „%1“ wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>nvidia-smi could not read some of a GPU&apos;s values.</source>
        <translation>nvidia-smi konnte einige Werte einer GPU nicht lesen.</translation>
    </message>
    <message>
        <source>This account may not read the kernel&apos;s log. It needs root, or the group systemd-journal or adm.</source>
        <translation>Dieses Konto darf das Kernel-Log nicht lesen. Dafür ist root oder die Gruppe systemd-journal oder adm nötig.</translation>
    </message>
    <message>
        <source>Some error counters are above zero. The next check will show whether they rise.</source>
        <translation>Einige Fehlerzähler stehen über null. Die nächste Prüfung zeigt, ob sie steigen.</translation>
    </message>
    <message>
        <source>%L1 of %L2 similar nodes have it.</source>
        <translation>Auf %L1 von %L2 ähnlichen Knoten ist das vorhanden.</translation>
    </message>
    <message>
        <source>%1, while %L3 of %L4 similar nodes have %2.</source>
        <translation>%1, während %L3 von %L4 ähnlichen Knoten %2 haben.</translation>
    </message>
    <message>
        <source>There are too few similar nodes to compare versions, sizes and links with.</source>
        <translation>Es gibt zu wenige ähnliche Knoten, um Versionen, Größen und Links zu vergleichen.</translation>
    </message>
    <message>
        <source>%1, while an earlier check found %2.</source>
        <translation>%1, während eine frühere Prüfung %2 ergab.</translation>
    </message>
    <message>
        <source>The head node could not start the check of its nodes: %1</source>
        <translation>Der Head-Node konnte die Prüfung seiner Knoten nicht starten: %1</translation>
    </message>
    <message>
        <source>Fix the configuration of clush, or check the nodes without clush.</source>
        <translation>Korrigieren Sie die Konfiguration von clush oder prüfen Sie die Knoten ohne clush.</translation>
    </message>
    <message>
        <source>It has no log file: its start was skipped or failed before it could log, unless somebody removed the file.</source>
        <translation>Es gibt keine Logdatei: Der Start wurde übersprungen oder schlug vor dem ersten Eintrag fehl, sofern niemand die Datei entfernt hat.</translation>
    </message>
    <message>
        <source>Not checked: the health of %1. %2</source>
        <translation>Nicht geprüft: der Zustand von %1. %2</translation>
    </message>
    <message>
        <source>One of the site&apos;s own checks fails</source>
        <translation>Eine der eigenen Prüfungen des Standorts schlägt fehl</translation>
    </message>
    <message>
        <source>Job %1 of %2 has priority %3, and asks for %4.</source>
        <translation>Job %1 von %2 hat die Priorität %3 und fordert %4 an.</translation>
    </message>
    <message>
        <source>Without --switches, the job may start sooner.</source>
        <translation>Ohne --switches startet der Job möglicherweise früher.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln socket(s) on each node</source>
        <translation>
            <numerusform>%Ln Sockel je Knoten</numerusform>
            <numerusform>%Ln Sockel je Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on each socket</source>
        <translation>%1 je Sockel</translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln task(s) on each socket</source>
        <translation>
            <numerusform>höchstens %Ln Task je Sockel</numerusform>
            <numerusform>höchstens %Ln Tasks je Sockel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln socket(s) of %1</source>
        <translation>
            <numerusform>%Ln Sockel (%1)</numerusform>
            <numerusform>%Ln Sockel (je %1)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, after reservations</source>
        <translation>%1, nach Abzug der Reservierungen</translation>
    </message>
    <message>
        <source>Cores that job %1 could use are held by reservation %2.</source>
        <translation>Kerne, die Job %1 nutzen könnte, sind durch die Reservierung %2 belegt.</translation>
    </message>
    <message>
        <source>Checking nodes needs a connection to the cluster.</source>
        <translation>Zum Prüfen von Knoten ist eine Verbindung zum Cluster nötig.</translation>
    </message>
    <message>
        <source>Check &amp;Health…</source>
        <translation>&amp;Zustand prüfen…</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>Trifft nicht zu</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>the mildest result of a health check</comment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Expected: %1. Result: %2</source>
        <translation>Erwartet: %1. Ergebnis: %2</translation>
    </message>
    <message>
        <source>A check&apos;s name has up to 40 letters, digits, dots and dashes.</source>
        <translation>Der Name einer Prüfung besteht aus bis zu 40 Buchstaben, Ziffern, Punkten und Bindestrichen.</translation>
    </message>
    <message>
        <source>There is a check named “%1” already.</source>
        <translation>Es gibt bereits eine Prüfung namens „%1“.</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>Entfernen Sie sie zuerst oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The cluster has no check named “%1”.</source>
        <translation>Der Cluster hat keine Prüfung namens „%1“.</translation>
    </message>
    <message>
        <source>exit status %1 with “%2” in the output</source>
        <translation>Exit-Status %1 mit „%2“ in der Ausgabe</translation>
    </message>
    <message>
        <source>None of these nodes is powered up.</source>
        <translation>Keiner dieser Knoten ist eingeschaltet.</translation>
    </message>
    <message>
        <source>Run the check “%1” on %2</source>
        <translation>Prüfung „%1“ auf %2 ausführen</translation>
    </message>
    <message>
        <source>A node passes if “%1” gives %2.</source>
        <translation>Ein Knoten besteht, wenn „%1“ Folgendes liefert: %2.</translation>
    </message>
    <message>
        <source>Nodes checked: %L1. With faults: %L2. With warnings: %L3. Could not be checked: %L4.</source>
        <translation>Geprüfte Knoten: %L1. Mit Fehlern: %L2. Mit Warnungen: %L3. Nicht prüfbar: %L4.</translation>
    </message>
    <message>
        <source>These results are from between %1 and %2.</source>
        <translation>Stand dieser Ergebnisse: zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>No pair passed, so there is no good node to compare with. Check that the test works at all. The first pair gave: %1</source>
        <translation>Kein Paar hat bestanden, daher gibt es keinen guten Knoten zum Vergleich. Prüfen Sie, ob der Test überhaupt funktioniert. Das erste Paar ergab: %1</translation>
    </message>
    <message>
        <source>The test is slow on %1, but other jobs run there, which may be the cause. Test again on whole nodes.</source>
        <translation>Der Test ist auf %1 langsam, aber dort laufen andere Jobs, die die Ursache sein können. Testen Sie erneut auf ganzen Knoten.</translation>
    </message>
    <message>
        <source>The test is slow on %1, but no node with the same cores, memory, GPUs and features has passed.</source>
        <translation>Der Test ist auf %1 langsam, aber kein Knoten mit gleichen Kernen, GPUs, Features und gleichem Speicher hat bestanden.</translation>
    </message>
    <message>
        <source>%1 did far better (%L2) than the median (%L3), so most nodes may be slow. To find out, give the result that you expect.</source>
        <translation>Das Ergebnis von %1 (%L2) war weit besser als der Median (%L3), daher sind vielleicht die meisten Knoten langsam. Geben Sie das erwartete Ergebnis an, um das zu klären.</translation>
    </message>
    <message>
        <source>%1 and %2 did badly together twice, and each passes with another node. Look at the network between them.</source>
        <translation>%1 und %2 haben zusammen zweimal schlecht abgeschnitten, bestehen aber jeweils mit einem anderen Knoten. Prüfen Sie das Netzwerk zwischen ihnen.</translation>
    </message>
    <message>
        <source>Suspected, but not confirmed: %1.</source>
        <translation>Verdächtig, aber nicht bestätigt: %1.</translation>
    </message>
    <message>
        <source>Not tested, because a job did not run or gave no result: %1.</source>
        <translation>Nicht getestet, weil ein Job nicht lief oder kein Ergebnis lieferte: %1.</translation>
    </message>
    <message>
        <source>Every node passed the test. Only one link of each node was tried.</source>
        <translation>Jeder Knoten hat den Test bestanden. Je Knoten wurde nur eine Verbindung getestet.</translation>
    </message>
    <message>
        <source>No bad node or link was found</source>
        <translation>Kein defekter Knoten und keine defekte Verbindung gefunden</translation>
    </message>
    <message numerus="yes">
        <source>Found %n bad link(s)</source>
        <translation>
            <numerusform>%n defekte Verbindung gefunden</numerusform>
            <numerusform>%n defekte Verbindungen gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>With good nodes</source>
        <translation>Mit guten Knoten</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <translation>Bestätigung</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht getestet</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>A pair does badly if the test fails, or takes over %1.</source>
        <translation>Ein Paar schneidet schlecht ab, wenn der Test fehlschlägt oder länger als %1 dauert.</translation>
    </message>
    <message>
        <source>A pair does badly if the test fails, or takes over %1% longer than the median.</source>
        <translation>Ein Paar schneidet schlecht ab, wenn der Test fehlschlägt oder über %1 % länger dauert als der Median.</translation>
    </message>
    <message>
        <source>A pair does badly if the test fails, or if the number after “%2” is over %1% above the median.</source>
        <translation>Ein Paar schneidet schlecht ab, wenn der Test fehlschlägt oder die Zahl nach „%2“ mehr als %1 % über dem Median liegt.</translation>
    </message>
    <message>
        <source>A pair does badly if the test fails, or if the number after “%2” is over %1% below the median.</source>
        <translation>Ein Paar schneidet schlecht ab, wenn der Test fehlschlägt oder die Zahl nach „%2“ mehr als %1 % unter dem Median liegt.</translation>
    </message>
    <message>
        <source>Each job runs this on both of its nodes: %1</source>
        <translation>Jeder Job führt dies auf seinen beiden Knoten aus: %1</translation>
    </message>
    <message>
        <source>Each job holds two nodes, and runs this once: %1</source>
        <translation>Jeder Job belegt zwei Knoten und führt dies einmal aus: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) test all nodes at once. The commands shown are those of the first.</source>
        <translation>
            <numerusform>%Ln Job testet alle Knoten zugleich. Gezeigt werden seine Befehle.</numerusform>
            <numerusform>%Ln Jobs testen alle Knoten zugleich. Gezeigt werden die Befehle des ersten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pairwise test must run on its two nodes.</source>
        <translation>Ein Paartest muss auf seinen beiden Knoten laufen.</translation>
    </message>
    <message>
        <source>Test %1 in pairs</source>
        <translation>%1 paarweise testen</translation>
    </message>
    <message>
        <source>The test&apos;s jobs could not be cancelled. %1</source>
        <translation>Die Jobs des Tests ließen sich nicht abbrechen. %1</translation>
    </message>
    <message>
        <source>Repeat offenders</source>
        <translation>Oft auffällige Knoten</translation>
    </message>
    <message>
        <source>Nodes with the most signs of trouble</source>
        <translation>Knoten mit den meisten Anzeichen für Probleme</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Days with health findings</source>
        <translation>Tage mit Zustandsbefunden</translation>
    </message>
    <message>
        <source>Last reason</source>
        <translation>Letzter Grund</translation>
    </message>
    <message>
        <source>Checks that failed</source>
        <translation>Nicht bestandene Prüfungen</translation>
    </message>
    <message>
        <source>No node stands out in this period.</source>
        <translation>In diesem Zeitraum fällt kein Knoten auf.</translation>
    </message>
    <message>
        <source>Nodes with points</source>
        <translation>Knoten mit Punkten</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Meiste Punkte</translation>
    </message>
    <message>
        <source>Job %1 has no time limit to add to.</source>
        <translation>Job %1 hat kein Zeitlimit, das sich verlängern ließe.</translation>
    </message>
    <message>
        <source>Grid Engine edits all waiting tasks of an array together.</source>
        <translation>Grid Engine bearbeitet alle wartenden Tasks eines Arrays gemeinsam.</translation>
    </message>
    <message>
        <source>To edit them all, name job %1.</source>
        <translation>Um alle zu bearbeiten, geben Sie Job %1 an.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>all jobs</source>
        <translation>alle Jobs</translation>
    </message>
    <message>
        <source>The cluster has no complex named “%1”.</source>
        <translation>Der Cluster hat keinen Complex namens „%1“.</translation>
    </message>
    <message>
        <source>A limit cannot be below zero.</source>
        <translation>Ein Limit kann nicht unter null liegen.</translation>
    </message>
    <message>
        <source>A rule of a resource quota set needs at least one limit.</source>
        <translation>Eine Regel eines Ressourcenkontingents braucht mindestens ein Limit.</translation>
    </message>
    <message>
        <source>Give it a high limit instead.</source>
        <translation>Geben Sie ihr stattdessen ein hohes Limit.</translation>
    </message>
    <message>
        <source>The cluster has no rule or host “%1”.</source>
        <translation>Der Cluster hat keine Regel und keinen Host „%1“.</translation>
    </message>
    <message>
        <source>Unless a load sensor reports %1, jobs that ask for it can no longer run there.</source>
        <translation>Sofern kein Lastsensor %1 meldet, können Jobs, die es anfordern, dort nicht mehr laufen.</translation>
    </message>
    <message>
        <source>The set %1 is not enabled, so its limits do nothing.</source>
        <translation>Das Kontingent %1 ist nicht aktiviert, daher wirken seine Limits nicht.</translation>
    </message>
    <message>
        <source>An advance reservation of Grid Engine holds slots, and does not keep whole hosts empty. Disable the hosts in time, or use a calendar.</source>
        <translation>Eine Advance Reservation von Grid Engine belegt Slots und hält keine ganzen Hosts frei. Deaktivieren Sie die Hosts rechtzeitig oder verwenden Sie einen Kalender.</translation>
    </message>
    <message>
        <source>Grid Engine counts the memory for each slot of the job.</source>
        <translation>Grid Engine rechnet den Speicher je Slot des Jobs.</translation>
    </message>
    <message>
        <source>HPC Pack has no reservations. Take the nodes offline in time.</source>
        <translation>HPC Pack kennt keine Reservierungen. Nehmen Sie die Knoten rechtzeitig offline.</translation>
    </message>
    <message>
        <source>ClusterDeck makes no reservations on Moab. Use “mrsvctl -c”.</source>
        <translation>ClusterDeck legt in Moab keine Reservierungen an. Verwenden Sie „mrsvctl -c“.</translation>
    </message>
    <message>
        <source>Moab counts the memory for each task of the job.</source>
        <translation>Moab rechnet den Speicher je Task des Jobs.</translation>
    </message>
    <message>
        <source>The memory is for each node of the job, as with --mem.</source>
        <translation>Der Speicher gilt je Knoten des Jobs, wie bei --mem.</translation>
    </message>
    <message>
        <source>The most MiB that a job gets for each CPU</source>
        <translation>So viele MiB erhält ein Job höchstens je CPU</translation>
    </message>
    <message>
        <source>The most MiB that a job gets on a node</source>
        <translation>So viele MiB erhält ein Job höchstens auf einem Knoten</translation>
    </message>
    <message>
        <source>The weight of this factor in a job&apos;s priority</source>
        <translation>Das Gewicht dieses Faktors in der Priorität eines Jobs</translation>
    </message>
    <message>
        <source>Weights of resources, such as CPU=1000,Mem=500</source>
        <translation>Gewichte von Ressourcen, etwa CPU=1000,Mem=500</translation>
    </message>
    <message>
        <source>After this time, past use counts half</source>
        <translation>Nach dieser Zeit zählt frühere Nutzung zur Hälfte</translation>
    </message>
    <message>
        <source>Whether small jobs gain from the size factor</source>
        <translation>Ob der Größenfaktor kleine Jobs begünstigt</translation>
    </message>
    <message>
        <source>How the factors are worked out</source>
        <translation>Wie die Faktoren berechnet werden</translation>
    </message>
    <message>
        <source>By factors, or first come, first served</source>
        <translation>Nach Faktoren oder in der Reihenfolge des Eingangs</translation>
    </message>
    <message>
        <source>How much the daemon logs</source>
        <translation>Wie viel der Daemon protokolliert</translation>
    </message>
    <message>
        <source>Seconds that a killed process has to end, before its node is drained</source>
        <translation>Sekunden, in denen ein abgebrochener Prozess enden muss, bevor sein Knoten geleert wird</translation>
    </message>
    <message>
        <source>Seconds between SIGTERM and SIGKILL</source>
        <translation>Sekunden zwischen SIGTERM und SIGKILL</translation>
    </message>
    <message>
        <source>Seconds that a request may take</source>
        <translation>Sekunden, die eine Anfrage dauern darf</translation>
    </message>
    <message>
        <source>Seconds of silence after which a node is marked as down</source>
        <translation>Sekunden ohne Antwort, nach denen ein Knoten als ausgefallen markiert wird</translation>
    </message>
    <message>
        <source>Seconds of silence after which the backup controller takes over</source>
        <translation>Sekunden ohne Antwort, nach denen der Backup-Controller übernimmt</translation>
    </message>
    <message>
        <source>Seconds that a job has to start on its node</source>
        <translation>Sekunden, in denen ein Job auf seinem Knoten starten muss</translation>
    </message>
    <message>
        <source>Seconds that a prolog or epilog may run</source>
        <translation>Sekunden, die ein Prolog oder Epilog laufen darf</translation>
    </message>
    <message>
        <source>Seconds for which the controller remembers a job that has ended</source>
        <translation>Sekunden, die sich der Controller einen beendeten Job merkt</translation>
    </message>
    <message>
        <source>One more than the highest index of a task</source>
        <translation>Eins mehr als der höchste Index eines Tasks</translation>
    </message>
    <message>
        <source>Jobs and tasks that the controller can hold</source>
        <translation>Jobs und Tasks, die der Controller aufnehmen kann</translation>
    </message>
    <message>
        <source>Whether jobs may be requeued unless they say otherwise</source>
        <translation>Ob Jobs neu eingereiht werden dürfen, sofern sie nichts anderes angeben</translation>
    </message>
    <message>
        <source>Seconds between runs of the health check</source>
        <translation>Sekunden zwischen zwei Zustandsprüfungen</translation>
    </message>
    <message>
        <source>Whether a job over its partition&apos;s limits is refused at once</source>
        <translation>Ob ein Job, der die Limits seiner Partition überschreitet, sofort abgelehnt wird</translation>
    </message>
    <message>
        <source>Options of scheduling and backfill, such as bf_window=20160,bf_continue</source>
        <translation>Optionen für Scheduling und Backfill, etwa bf_window=20160,bf_continue</translation>
    </message>
    <message>
        <source>Whether small jobs may fill gaps</source>
        <translation>Ob kleine Jobs Lücken füllen dürfen</translation>
    </message>
    <message>
        <source>Seconds that a node has to boot</source>
        <translation>Sekunden, die ein Knoten zum Hochfahren hat</translation>
    </message>
    <message>
        <source>Seconds that a node has to power down</source>
        <translation>Sekunden, die ein Knoten zum Abschalten hat</translation>
    </message>
    <message>
        <source>Nodes that are started in a minute</source>
        <translation>Knoten, die pro Minute gestartet werden</translation>
    </message>
    <message>
        <source>Nodes that are powered down in a minute</source>
        <translation>Knoten, die pro Minute abgeschaltet werden</translation>
    </message>
    <message>
        <source>Idle seconds after which a node is powered down</source>
        <translation>Sekunden im Leerlauf, nach denen ein Knoten abgeschaltet wird</translation>
    </message>
    <message>
        <source>Nodes that stay up, such as c[1-4]:2</source>
        <translation>Knoten, die eingeschaltet bleiben, etwa c[1-4]:2</translation>
    </message>
    <message>
        <source>Time limit of one job</source>
        <translation>Zeitlimit eines Jobs</translation>
    </message>
    <message>
        <source>CPUs of each node that this partition may use</source>
        <translation>CPUs je Knoten, die diese Partition nutzen darf</translation>
    </message>
    <message>
        <source>A host list, or ALL</source>
        <translation>Eine Hostliste oder ALL</translation>
    </message>
    <message>
        <source>Whether jobs that name no partition go here</source>
        <translation>Ob Jobs ohne Angabe einer Partition hierher kommen</translation>
    </message>
    <message>
        <source>MiB, a little less than “slurmd -C” finds</source>
        <translation>MiB, etwas weniger, als „slurmd -C“ ermittelt</translation>
    </message>
    <message>
        <source>Devices, such as gpu:a100:4</source>
        <translation>Geräte, etwa gpu:a100:4</translation>
    </message>
    <message>
        <source>Nodes of lower weight are used first</source>
        <translation>Knoten mit geringerem Gewicht werden zuerst genutzt</translation>
    </message>
    <message>
        <source>MiB of temporary space</source>
        <translation>MiB temporärer Speicherplatz</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give a number of MiB, or a size such as 4G.</source>
        <translation>Geben Sie eine Zahl in MiB oder eine Größe wie 4G an.</translation>
    </message>
    <message>
        <source>Give minutes, H:MM:SS or D-HH:MM:SS, up to a year.</source>
        <translation>Geben Sie Minuten, H:MM:SS oder D-HH:MM:SS an, höchstens ein Jahr.</translation>
    </message>
    <message>
        <source>A change of %1 can end running jobs or stop the controller, so ClusterDeck does not make it.</source>
        <translation>Eine Änderung von %1 kann laufende Jobs beenden oder den Controller stoppen, daher nimmt ClusterDeck sie nicht vor.</translation>
    </message>
    <message>
        <source>Make it by hand, in a maintenance window.</source>
        <translation>Nehmen Sie sie in einem Wartungsfenster von Hand vor.</translation>
    </message>
    <message>
        <source>For a partition or for nodes, start with PartitionName=NAME or NodeName=HOSTLIST.</source>
        <translation>Beginnen Sie für eine Partition oder für Knoten mit PartitionName=NAME oder NodeName=HOSTLIST.</translation>
    </message>
    <message>
        <source>“%1” is not among the keys whose safe values ClusterDeck knows.</source>
        <translation>„%1“ gehört nicht zu den Schlüsseln, deren sichere Werte ClusterDeck kennt.</translation>
    </message>
    <message>
        <source>This account cannot read %1 on the head node.</source>
        <translation>Dieses Konto kann %1 auf dem Head-Node nicht lesen.</translation>
    </message>
    <message>
        <source>ClusterDeck edits a configuration of at most %1 files, of at most 4 MiB each.</source>
        <translation>ClusterDeck bearbeitet eine Konfiguration aus höchstens %1 Dateien mit je höchstens 4 MiB.</translation>
    </message>
    <message>
        <source>checksum %1</source>
        <translation>Prüfsumme %1</translation>
    </message>
    <message>
        <source>Somebody else is editing slurm.conf, or has just done so. Nothing was changed.</source>
        <translation>Jemand anderes bearbeitet slurm.conf oder hat es gerade getan. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The new file could not be written with the owner and mode of the old one. Nothing was changed.</source>
        <translation>Die neue Datei ließ sich nicht mit dem Eigentümer und den Rechten der alten schreiben. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Slurm cannot read the new file, so it was not put in place. Nothing was changed.</source>
        <translation>Slurm kann die neue Datei nicht lesen, daher wurde sie nicht übernommen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The controller did not take the new settings, so the old file is back in place.</source>
        <translation>Der Controller hat die neuen Einstellungen nicht übernommen, daher wurde die alte Datei wiederhergestellt.</translation>
    </message>
    <message>
        <source>The controller did not take the new settings, and no longer answers. The old file is back in place. Start slurmctld now.</source>
        <translation>Der Controller hat die neuen Einstellungen nicht übernommen und antwortet nicht mehr. Die alte Datei wurde wiederhergestellt. Starten Sie jetzt slurmctld.</translation>
    </message>
    <message>
        <source>The controller did not take the new settings, and the old file could not be put back. Its copy is in the same folder.</source>
        <translation>Der Controller hat die neuen Einstellungen nicht übernommen, und die alte Datei ließ sich nicht wiederherstellen. Ihre Kopie liegt im selben Ordner.</translation>
    </message>
    <message>
        <source>slurm.conf has no line %1=%2.</source>
        <translation>slurm.conf hat keine Zeile %1=%2.</translation>
    </message>
    <message>
        <source>slurm.conf has more than one line %1=%2.</source>
        <translation>slurm.conf hat mehr als eine Zeile %1=%2.</translation>
    </message>
    <message>
        <source>The line of %1 cannot be split, because its %2 does not have one value for each node.</source>
        <translation>Die Zeile von %1 lässt sich nicht aufteilen, weil %2 dort nicht genau einen Wert je Knoten hat.</translation>
    </message>
    <message>
        <source>Edit all of its nodes together, or split the line by hand.</source>
        <translation>Bearbeiten Sie alle ihre Knoten gemeinsam oder teilen Sie die Zeile von Hand auf.</translation>
    </message>
    <message>
        <source>Put %1 on a line of its own first.</source>
        <translation>Setzen Sie %1 zuerst in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>%1 needs something that slurm.conf does not define: %2.</source>
        <translation>%1 braucht etwas, das slurm.conf nicht definiert: %2.</translation>
    </message>
    <message>
        <source>The DefaultTime of %1 would be above its MaxTime.</source>
        <translation>Die DefaultTime von %1 läge über der MaxTime.</translation>
    </message>
    <message>
        <source>Set both together.</source>
        <translation>Setzen Sie beide gemeinsam.</translation>
    </message>
    <message>
        <source>The priority weights would add up to %L1, and a priority above 4,294,967,295 overflows.</source>
        <translation>Die Prioritätsgewichte ergäben zusammen %L1, und eine Priorität über 4.294.967.295 läuft über.</translation>
    </message>
    <message>
        <source>%1 needs a restart of the controller, and %2 only a reconfigure.</source>
        <translation>%1 erfordert einen Neustart des Controllers, %2 nur eine Neukonfiguration.</translation>
    </message>
    <message>
        <source>“%1” is not a value that ClusterDeck knows to be safe for %2.</source>
        <translation>„%1“ ist kein Wert, den ClusterDeck für %2 als sicher kennt.</translation>
    </message>
    <message>
        <source>%1 would still be %2, which it takes from a DEFAULT line.</source>
        <translation>%1 wäre weiterhin %2, denn dieser Wert stammt aus einer DEFAULT-Zeile.</translation>
    </message>
    <message>
        <source>These values are in %1 and the files that it includes.</source>
        <translation>Diese Werte stehen in %1 und den dort eingebundenen Dateien.</translation>
    </message>
    <message>
        <source>The file has these values already.</source>
        <translation>Die Datei enthält diese Werte bereits.</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln setting(s).</source>
        <translation>
            <numerusform>Dies ändert %Ln Einstellung.</numerusform>
            <numerusform>Dies ändert %Ln Einstellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This account cannot replace %1. Apply this patch as root, and run “scontrol reconfigure”.</source>
        <translation>Dieses Konto kann %1 nicht ersetzen. Wenden Sie diesen Patch als root an und führen Sie „scontrol reconfigure“ aus.</translation>
    </message>
    <message>
        <source>This host has only the copy of slurm.conf that the controller sends out.</source>
        <translation>Dieser Host hat nur die Kopie von slurm.conf, die der Controller verteilt.</translation>
    </message>
    <message>
        <source>To edit the file itself, connect to the controller&apos;s host.</source>
        <translation>Um die Datei selbst zu bearbeiten, verbinden Sie sich mit dem Host des Controllers.</translation>
    </message>
    <message>
        <source>Nothing was changed. First restart slurmctld to apply that edit, or take it back.</source>
        <translation>Nichts wurde geändert. Starten Sie zuerst slurmctld neu, um jene Änderung anzuwenden, oder nehmen Sie sie zurück.</translation>
    </message>
    <message>
        <source>“slurmd -C” finds only %1=%2 on %3, so Slurm would take that node out of service.</source>
        <translation>„slurmd -C“ findet auf %3 nur %1=%2, daher würde Slurm diesen Knoten außer Betrieb nehmen.</translation>
    </message>
    <message>
        <source>Take those nodes offline, and try again when they are empty.</source>
        <translation>Nehmen Sie diese Knoten offline und versuchen Sie es erneut, wenn sie leer sind.</translation>
    </message>
    <message>
        <source>the file has %1.</source>
        <translation>Die Datei enthält %1.</translation>
    </message>
    <message>
        <source>the file adds or removes the nodes %1.</source>
        <translation>Die Datei fügt die Knoten %1 hinzu oder entfernt sie.</translation>
    </message>
    <message>
        <source>a partition has the unknown nodes %1.</source>
        <translation>Eine Partition enthält die unbekannten Knoten %1.</translation>
    </message>
    <message>
        <source>Partition %1 is not in slurm.conf, so a reconfigure would remove it and end its jobs.</source>
        <translation>Partition %1 steht nicht in slurm.conf, daher würde eine Neukonfiguration sie entfernen und ihre Jobs beenden.</translation>
    </message>
    <message>
        <source>Nothing was changed. Add its line to the file, or wait until it has no jobs.</source>
        <translation>Nichts wurde geändert. Tragen Sie ihre Zeile in die Datei ein oder warten Sie, bis sie keine Jobs mehr hat.</translation>
    </message>
    <message>
        <source>partition %1 is removed</source>
        <translation>Partition %1 wird entfernt</translation>
    </message>
    <message>
        <source>%1 of %2 goes from %3 to %4</source>
        <translation>%1 von %2 wechselt von %3 zu %4</translation>
    </message>
    <message>
        <source>partition %1 is added</source>
        <translation>Partition %1 wird hinzugefügt</translation>
    </message>
    <message>
        <source>The controller sends the new file to the nodes that run without a copy of their own.</source>
        <translation>Der Controller sendet die neue Datei an die Knoten, die ohne eigene Kopie laufen.</translation>
    </message>
    <message>
        <source>The file is on a shared file system, so the nodes that mount it get the edit too.</source>
        <translation>Die Datei liegt auf einem gemeinsamen Dateisystem, daher erhalten auch die Knoten, die es einhängen, die Änderung.</translation>
    </message>
    <message>
        <source>The file is on a local disk of the head node. If nodes hold their own copies, copy it to them and reconfigure again. Until then they keep the old values, and the controller logs that their slurm.conf differs.</source>
        <translation>Die Datei liegt auf einem lokalen Datenträger des Head-Nodes. Wenn Knoten eigene Kopien haben, kopieren Sie die Datei dorthin und konfigurieren Sie noch einmal neu. Bis dahin behalten sie die alten Werte, und der Controller protokolliert, dass ihre slurm.conf abweicht.</translation>
    </message>
    <message>
        <source>Slurm checks the new file before it replaces the old one. A copy of the old one stays in its folder, under a hidden name that ends in “clusterdeck-before-%1”.</source>
        <translation>Slurm prüft die neue Datei, bevor sie die alte ersetzt. Eine Kopie der alten bleibt in ihrem Ordner, unter einem versteckten Namen, der auf „clusterdeck-before-%1“ endet.</translation>
    </message>
    <message>
        <source>The controller does not answer, so only the file is put back. Start slurmctld afterwards.</source>
        <translation>Der Controller antwortet nicht, daher wird nur die Datei wiederhergestellt. Starten Sie danach slurmctld.</translation>
    </message>
    <message>
        <source>Then “scontrol reconfigure” runs. If the controller does not show the new values, the old file is put back.</source>
        <translation>Dann wird „scontrol reconfigure“ ausgeführt. Zeigt der Controller die neuen Werte nicht, wird die alte Datei wiederhergestellt.</translation>
    </message>
    <message>
        <source>A job&apos;s process took longer to end than UnkillableStepTimeout allowed, and has gone since.</source>
        <translation>Ein Prozess eines Jobs brauchte zum Beenden länger, als UnkillableStepTimeout erlaubte, und ist inzwischen verschwunden.</translation>
    </message>
    <message>
        <source>Name an account, or an account and a user.</source>
        <translation>Geben Sie ein Konto oder ein Konto und einen Benutzer an.</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, hyphens and underscores.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, Punkte, Bindestriche und Unterstriche.</translation>
    </message>
    <message>
        <source>The accounting has %1 already.</source>
        <translation>Im Accounting gibt es %1 bereits.</translation>
    </message>
    <message>
        <source>An undo takes the account out of this cluster. Its name stays in sacctmgr&apos;s list of accounts.</source>
        <translation>Ein Rückgängigmachen entfernt das Konto aus diesem Cluster. Sein Name bleibt in der Kontenliste von sacctmgr.</translation>
    </message>
    <message>
        <source>The accounting shows no %1 on this cluster.</source>
        <translation>Laut Accounting gibt es %1 auf diesem Cluster nicht.</translation>
    </message>
    <message>
        <source>Only the first %L1 waiting jobs were looked at.</source>
        <translation>Nur die ersten %L1 wartenden Jobs wurden betrachtet.</translation>
    </message>
    <message>
        <source>No limit is enforced on this cluster, because AccountingStorageEnforce lacks “limits”.</source>
        <translation>Auf diesem Cluster wird kein Limit durchgesetzt, weil „limits“ in AccountingStorageEnforce fehlt.</translation>
    </message>
    <message>
        <source>%1 will be %2, inherited from %3.</source>
        <translation>%1 wird %2 sein, geerbt von %3.</translation>
    </message>
    <message>
        <source>A QOS is the same on all clusters that share this accounting database.</source>
        <translation>Eine QOS ist auf allen Clustern gleich, die diese Accounting-Datenbank gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>With %1=%2, Slurm could end running jobs of %3, because AccountingStorageEnforce lacks “safe”.</source>
        <translation>Mit %1=%2 könnte Slurm laufende Jobs von %3 beenden, weil „safe“ in AccountingStorageEnforce fehlt.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose a higher limit, or wait until those jobs have ended.</source>
        <translation>Nichts wurde geändert. Wählen Sie ein höheres Limit oder warten Sie, bis diese Jobs beendet sind.</translation>
    </message>
    <message>
        <source>ClusterDeck does not remove %1, which may have jobs, limits, users or accounts of its own.</source>
        <translation>ClusterDeck entfernt %1 nicht, da dazu eigene Jobs, Limits, Benutzer oder Konten gehören können.</translation>
    </message>
    <message>
        <source>Undo the later changes first, and let its jobs end.</source>
        <translation>Machen Sie zuerst die späteren Änderungen rückgängig und warten Sie das Ende der zugehörigen Jobs ab.</translation>
    </message>
    <message>
        <source>Give a whole number, a time such as 2-00:00:00, or a size such as 64G. “none” lifts a limit.</source>
        <translation>Geben Sie eine ganze Zahl, eine Zeit wie 2-00:00:00 oder eine Größe wie 64G an. „none“ hebt ein Limit auf.</translation>
    </message>
    <message>
        <source>“%1” does not name a resource that this cluster tracks.</source>
        <translation>„%1“ nennt keine Ressource, die dieser Cluster erfasst.</translation>
    </message>
    <message>
        <source>Write it like %1=cpu=8. AccountingStorageTRES has: %2.</source>
        <translation>Beispiel: %1=cpu=8. AccountingStorageTRES enthält: %2.</translation>
    </message>
    <message>
        <source>Running jobs of each user</source>
        <translation>Laufende Jobs je Benutzer</translation>
    </message>
    <message>
        <source>Running and waiting jobs of each user</source>
        <translation>Laufende und wartende Jobs je Benutzer</translation>
    </message>
    <message>
        <source>For each user at once</source>
        <translation>Je Benutzer gleichzeitig</translation>
    </message>
    <message>
        <source>For one job</source>
        <translation>Für einen Job</translation>
    </message>
    <message>
        <source>Running jobs, all together</source>
        <translation>Laufende Jobs insgesamt</translation>
    </message>
    <message>
        <source>For all running jobs together</source>
        <translation>Für alle laufenden Jobs zusammen</translation>
    </message>
    <message>
        <source>Shares, or “parent”</source>
        <translation>Anteile oder „parent“</translation>
    </message>
    <message>
        <source>Running and waiting jobs, all together</source>
        <translation>Laufende und wartende Jobs insgesamt</translation>
    </message>
    <message>
        <source>A budget, in minutes of use</source>
        <translation>Ein Budget in Nutzungsminuten</translation>
    </message>
    <message>
        <source>A budget of run time</source>
        <translation>Ein Budget an Laufzeit</translation>
    </message>
    <message>
        <source>Running jobs of each account</source>
        <translation>Laufende Jobs je Konto</translation>
    </message>
    <message>
        <source>Running and waiting jobs of each account</source>
        <translation>Laufende und wartende Jobs je Konto</translation>
    </message>
    <message>
        <source>For each account at once</source>
        <translation>Je Konto gleichzeitig</translation>
    </message>
    <message>
        <source>For one job on each node</source>
        <translation>Für einen Job je Knoten</translation>
    </message>
    <message>
        <source>Minutes of use by one job</source>
        <translation>Nutzungsminuten eines Jobs</translation>
    </message>
    <message>
        <source>The least that a job must ask for</source>
        <translation>Was ein Job mindestens anfordern muss</translation>
    </message>
    <message>
        <source>“%1” is not a limit that can be set here for %2.</source>
        <translation>„%1“ ist kein Limit, das sich hier für %2 setzen lässt.</translation>
    </message>
    <message>
        <source>This cluster has no slurmdbd, so it has no QOS, accounts or limits on users.</source>
        <translation>Dieser Cluster hat keinen slurmdbd und daher keine QOS, Konten oder Limits für Benutzer.</translation>
    </message>
    <message>
        <source>The limits of partitions work without it.</source>
        <translation>Die Limits von Partitionen funktionieren auch ohne ihn.</translation>
    </message>
    <message>
        <source>in account %1</source>
        <translation>im Konto %1</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>existiert nicht</translation>
    </message>
    <message>
        <source>Set DefMemPerCPU=%1 in slurm.conf, which is each CPU&apos;s share of a node.</source>
        <translation>Setzen Sie DefMemPerCPU=%1 in slurm.conf. Das ist der Anteil jeder CPU an einem Knoten.</translation>
    </message>
    <message>
        <source>These settings live in slurm.conf, so no command sets them. ClusterDeck can write them there, as a permanent change.</source>
        <translation>Diese Einstellungen stehen in slurm.conf, daher setzt sie kein Befehl. ClusterDeck kann sie als dauerhafte Änderung dort eintragen.</translation>
    </message>
    <message>
        <source>Reservation %1 would start at %2, which has passed.</source>
        <translation>Der Beginn von Reservierung %1 wäre %2 und liegt damit in der Vergangenheit.</translation>
    </message>
    <message>
        <source>Choose a later start.</source>
        <translation>Wählen Sie einen späteren Beginn.</translation>
    </message>
    <message>
        <source>ClusterDeck cannot see whether jobs run in reservation %1.</source>
        <translation>ClusterDeck kann nicht erkennen, ob in Reservierung %1 Jobs laufen.</translation>
    </message>
    <message>
        <source>Job %1 runs in reservation %2, and would end with it.</source>
        <translation>Job %1 läuft in Reservierung %2 und würde mit ihr enden.</translation>
    </message>
    <message>
        <source>Nothing was changed. Wait for the job, or cancel it.</source>
        <translation>Nichts wurde geändert. Warten Sie den Job ab oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Job %1 waits for this reservation. Slurm will hold it, and an undo does not release it.</source>
        <translation>Job %1 wartet auf diese Reservierung. Slurm wird ihn zurückhalten, und ein Rückgängigmachen gibt ihn nicht frei.</translation>
    </message>
    <message>
        <source>Slurm cannot reboot a node, because slurm.conf has no RebootProgram.</source>
        <translation>Slurm kann keinen Knoten neu starten, weil slurm.conf kein RebootProgram enthält.</translation>
    </message>
    <message>
        <source>Write it like 2027-03-07T14:30, now, or now+2h.</source>
        <translation>Beispiele: 2027-03-07T14:30, now oder now+2h.</translation>
    </message>
    <message>
        <source>Job %1 has started.</source>
        <translation>Job %1 ist bereits gestartet.</translation>
    </message>
    <message>
        <source>Job %1 has run for %2, so a time limit of %3 would end it now or within minutes.</source>
        <translation>Job %1 läuft seit %2, daher würde ein Zeitlimit von %3 ihn sofort oder in wenigen Minuten beenden.</translation>
    </message>
    <message>
        <source>Nothing was changed. If the job should end, cancel it.</source>
        <translation>Nichts wurde geändert. Wenn der Job enden soll, brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>With this limit, job %1 can run into reservation %2, which starts at %3.</source>
        <translation>Mit diesem Limit kann Job %1 in Reservierung %2 hineinlaufen (Beginn: %3).</translation>
    </message>
    <message>
        <source>Hold, release, requeue, cancel, edit or reorder jobs</source>
        <translation>Jobs zurückhalten, freigeben, neu einreihen, abbrechen, bearbeiten oder umordnen</translation>
    </message>
    <message>
        <source>For an orphaned or stuck job: do not wait for its nodes</source>
        <translation>Für einen verwaisten oder festhängenden Job: nicht auf seine Knoten warten</translation>
    </message>
    <message>
        <source>Change their time limit, memory, queue, QOS or account</source>
        <translation>Ihr Zeitlimit, ihren Speicher, ihre Queue, ihre QOS oder ihr Konto ändern</translation>
    </message>
    <message>
        <source>Such as 2h or 1-12:00:00; +2h adds to the present limit</source>
        <translation>Etwa 2h oder 1-12:00:00; +2h verlängert das aktuelle Limit</translation>
    </message>
    <message>
        <source>Such as 500M or 16G</source>
        <translation>Etwa 500M oder 16G</translation>
    </message>
    <message>
        <source>A queue, or partition</source>
        <translation>Eine Queue oder Partition</translation>
    </message>
    <message>
        <source>A QOS</source>
        <translation>Eine QOS</translation>
    </message>
    <message>
        <source>An account; on HPC Pack, the project</source>
        <translation>Ein Konto; bei HPC Pack das Projekt</translation>
    </message>
    <message>
        <source>Write the lines to slurm.conf, instead of printing them</source>
        <translation>Die Zeilen in slurm.conf schreiben, statt sie auszugeben</translation>
    </message>
    <message>
        <source>Give at least one KEY=VALUE.</source>
        <translation>Geben Sie mindestens ein KEY=VALUE an.</translation>
    </message>
    <message>
        <source>IN THE FILE</source>
        <translation>IN DER DATEI</translation>
    </message>
    <message>
        <source>RUNNING</source>
        <translation>AKTIV</translation>
    </message>
    <message>
        <source>To see a line, name it: %1</source>
        <translation>Um eine Zeile zu sehen, geben Sie sie an: %1</translation>
    </message>
    <message>
        <source>Show and edit slurm.conf</source>
        <translation>slurm.conf anzeigen und bearbeiten</translation>
    </message>
    <message>
        <source>Show the file&apos;s values beside the running ones, or preview edits</source>
        <translation>Die Werte der Datei neben den aktiven anzeigen oder Änderungen vorab ansehen</translation>
    </message>
    <message>
        <source>Edit the file, and have the controller read it</source>
        <translation>Die Datei bearbeiten und vom Controller einlesen lassen</translation>
    </message>
    <message>
        <source>Operation %1 (%2) was interrupted. To go on with it: clusterdeck-cli recover -c %3 --resume</source>
        <translation>Vorgang %1 (%2) wurde unterbrochen. Zum Fortsetzen: clusterdeck-cli recover -c %3 --resume</translation>
    </message>
    <message>
        <source>--permanent needs --weight or --by-cpus.</source>
        <translation>--permanent erfordert --weight oder --by-cpus.</translation>
    </message>
    <message>
        <source>Write those weights to slurm.conf</source>
        <translation>Diese Gewichte in slurm.conf schreiben</translation>
    </message>
    <message>
        <source>Fix: %1, with: %2</source>
        <translation>Beheben: %1, mit: %2</translation>
    </message>
    <message>
        <source>ClusterDeck has no remedy that it can apply to this finding.</source>
        <translation>ClusterDeck hat keine Abhilfe, die es auf diesen Befund anwenden kann.</translation>
    </message>
    <message numerus="yes">
        <source>This finding has only %Ln remedy(s).</source>
        <translation>
            <numerusform>Für diesen Befund gibt es nur %Ln Abhilfe.</numerusform>
            <numerusform>Für diesen Befund gibt es nur %Ln Abhilfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>With --remedy %1 instead: %2</source>
        <translation>Stattdessen mit --remedy %1: %2</translation>
    </message>
    <message>
        <source>Apply a finding&apos;s remedy, and check the finding again</source>
        <translation>Die Abhilfe eines Befunds anwenden und den Befund erneut prüfen</translation>
    </message>
    <message>
        <source>The id that diagnose prints, or a rule that has one finding</source>
        <translation>Die ID, die diagnose ausgibt, oder eine Regel mit genau einem Befund</translation>
    </message>
    <message>
        <source>Which of its remedies; the first unless given</source>
        <translation>Welche seiner Abhilfen; ohne Angabe die erste</translation>
    </message>
    <message>
        <source>Take the finding from the answer of “why” about this job</source>
        <translation>Den Befund der Antwort von „why“ zu diesem Job entnehmen</translation>
    </message>
    <message>
        <source>Give one of --qos, --account, --quota and --host. --user needs --account, and --partition needs --user.</source>
        <translation>Geben Sie eine der Optionen --qos, --account, --quota und --host an. --user erfordert --account, und --partition erfordert --user.</translation>
    </message>
    <message>
        <source>IN FORCE</source>
        <translation>WIRKSAM</translation>
    </message>
    <message>
        <source>INHERITED FROM</source>
        <translation>GEERBT VON</translation>
    </message>
    <message>
        <source>IN USE</source>
        <translation>GENUTZT</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>Show and set the limits of QOS, accounts, users, quotas and hosts</source>
        <translation>Limits von QOS, Konten, Benutzern, Kontingenten und Hosts anzeigen und setzen</translation>
    </message>
    <message>
        <source>An account of Slurm</source>
        <translation>Ein Konto in Slurm</translation>
    </message>
    <message>
        <source>A user in that account</source>
        <translation>Ein Benutzer in diesem Konto</translation>
    </message>
    <message>
        <source>That user&apos;s association for one partition</source>
        <translation>Die Assoziation dieses Benutzers für eine Partition</translation>
    </message>
    <message>
        <source>A QOS of Slurm</source>
        <translation>Eine QOS in Slurm</translation>
    </message>
    <message>
        <source>A rule of a resource quota set of Grid Engine, by its name or number</source>
        <translation>Eine Regel eines Ressourcenkontingents in Grid Engine, mit Name oder Nummer</translation>
    </message>
    <message>
        <source>A host of Grid Engine, or global</source>
        <translation>Ein Host in Grid Engine oder global</translation>
    </message>
    <message>
        <source>Show the limits in force and their use, or preview edits</source>
        <translation>Die wirksamen Limits und ihre Nutzung anzeigen oder Änderungen vorab ansehen</translation>
    </message>
    <message>
        <source>Change limits or shares</source>
        <translation>Limits oder Anteile ändern</translation>
    </message>
    <message>
        <source>Add an account, or add a user to an account</source>
        <translation>Ein Konto hinzufügen oder einem Konto einen Benutzer hinzufügen</translation>
    </message>
    <message>
        <source>The account above a new account; root unless given</source>
        <translation>Das übergeordnete Konto eines neuen Kontos; ohne Angabe root</translation>
    </message>
    <message>
        <source>So it was not run on %1.</source>
        <translation>Daher wurde er auf %1 nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Take nodes offline, bring them online, reboot them, or run a command on them</source>
        <translation>Knoten offline oder online nehmen, neu starten oder einen Befehl auf ihnen ausführen</translation>
    </message>
    <message>
        <source>Give either nodes or --resume.</source>
        <translation>Geben Sie entweder Knoten oder --resume an.</translation>
    </message>
    <message>
        <source>To go on: clusterdeck-cli node reboot -c %1 --resume %2</source>
        <translation>Zum Fortsetzen: clusterdeck-cli node reboot -c %1 --resume %2</translation>
    </message>
    <message>
        <source>It failed on %1.</source>
        <translation>Auf %1 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Reboot or update nodes a few at a time, each when its jobs have ended</source>
        <translation>Knoten gruppenweise neu starten oder aktualisieren, jeden nach dem Ende seiner Jobs</translation>
    </message>
    <message>
        <source>Nodes that are out of service at a time; 1 unless given</source>
        <translation>Knoten, die gleichzeitig außer Betrieb sind; ohne Angabe 1</translation>
    </message>
    <message>
        <source>Stop after so many nodes have failed; 1 unless given</source>
        <translation>Nach so vielen fehlgeschlagenen Knoten stoppen; ohne Angabe 1</translation>
    </message>
    <message>
        <source>Only run the command</source>
        <translation>Nur den Befehl ausführen</translation>
    </message>
    <message>
        <source>Return a node to service as soon as the scheduler hears from it</source>
        <translation>Einen Knoten wieder in Betrieb nehmen, sobald er sich beim Scheduler meldet</translation>
    </message>
    <message>
        <source>Restart the scheduler&apos;s daemon on nodes</source>
        <translation>Den Daemon des Schedulers auf Knoten neu starten</translation>
    </message>
    <message>
        <source>Give --nodes, --start and --duration.</source>
        <translation>Geben Sie --nodes, --start und --duration an.</translation>
    </message>
    <message>
        <source>no time limit</source>
        <translation>kein Zeitlimit</translation>
    </message>
    <message>
        <source>ENDS BY</source>
        <translation>ENDET SPÄTESTENS</translation>
    </message>
    <message>
        <source>EMPTY BY</source>
        <translation>LEER SPÄTESTENS</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>A notice for the users:</source>
        <translation>Ein Hinweis für die Benutzer:</translation>
    </message>
    <message>
        <source>Give --nodes, --start or --duration.</source>
        <translation>Geben Sie --nodes, --start oder --duration an.</translation>
    </message>
    <message>
        <source>Plan maintenance, and create, move or delete reservations</source>
        <translation>Wartungen planen und Reservierungen anlegen, verschieben oder löschen</translation>
    </message>
    <message>
        <source>Such as n[01-04],gpu2, or ALL</source>
        <translation>Etwa n[01-04],gpu2 oder ALL</translation>
    </message>
    <message>
        <source>Such as 2027-03-07T14:30 in this computer&apos;s time zone, now, or now+2h</source>
        <translation>Etwa 2027-03-07T14:30 in der Zeitzone dieses Computers, now oder now+2h</translation>
    </message>
    <message>
        <source>Such as 90m, 2h or 1-12:00:00</source>
        <translation>Etwa 90m, 2h oder 1-12:00:00</translation>
    </message>
    <message>
        <source>Show the jobs that would overlap a window, and a notice for the users</source>
        <translation>Die Jobs, die sich mit einem Zeitfenster überschneiden würden, und einen Hinweis für die Benutzer anzeigen</translation>
    </message>
    <message>
        <source>Keep nodes free of jobs for a time</source>
        <translation>Knoten eine Zeit lang von Jobs freihalten</translation>
    </message>
    <message>
        <source>Mark it as maintenance, which may overlap other reservations</source>
        <translation>Als Wartung markieren, die sich mit anderen Reservierungen überschneiden darf</translation>
    </message>
    <message>
        <source>Who may run jobs in it; root unless given</source>
        <translation>Wer darin Jobs ausführen darf; ohne Angabe root</translation>
    </message>
    <message>
        <source>Change its start, its duration or its nodes</source>
        <translation>Ihren Beginn, ihre Dauer oder ihre Knoten ändern</translation>
    </message>
    <message>
        <source>Give its nodes back</source>
        <translation>Ihre Knoten wieder freigeben</translation>
    </message>
    <message>
        <source>On Slurm, make the change in slurm.conf, so that it lasts</source>
        <translation>Bei Slurm die Änderung in slurm.conf vornehmen, damit sie erhalten bleibt</translation>
    </message>
    <message>
        <source>Edit job %1</source>
        <translation>Job %1 bearbeiten</translation>
    </message>
    <message>
        <source>A batch failed, so the command was not run on %1.</source>
        <translation>Ein Durchgang ist fehlgeschlagen, daher wurde der Befehl auf %1 nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Limits and Accounts…</source>
        <translation>Limits und Konten…</translation>
    </message>
    <message>
        <source>Edit slurm.conf…</source>
        <translation>slurm.conf bearbeiten…</translation>
    </message>
    <message>
        <source>Plan Maintenance…</source>
        <translation>Wartung planen…</translation>
    </message>
    <message>
        <source>Reboot or Update…</source>
        <translation>Neu starten oder aktualisieren…</translation>
    </message>
    <message>
        <source>Changes to files</source>
        <translation>Änderungen an Dateien</translation>
    </message>
    <message>
        <source>time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>time limit %1</source>
        <translation>Zeitlimit %1</translation>
    </message>
    <message>
        <source>no reservation</source>
        <translation>keine Reservierung</translation>
    </message>
    <message>
        <source>%1 from %2 until %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>Start the scheduler&apos;s daemon on %1</source>
        <translation>Den Daemon des Schedulers auf %1 starten</translation>
    </message>
    <message>
        <source>Clear the error of job %1</source>
        <translation>Den Fehler von Job %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Set %1 in the configuration file</source>
        <translation>%1 in der Konfigurationsdatei setzen</translation>
    </message>
    <message>
        <source>Delete job %1 by force</source>
        <translation>Job %1 zwangsweise löschen</translation>
    </message>
    <message>
        <source>Requeue job %1 by force</source>
        <translation>Job %1 zwangsweise neu einreihen</translation>
    </message>
    <message>
        <source>Grow group %1 to %2 nodes at once</source>
        <translation>Gruppe %1 sofort auf %2 Knoten vergrößern</translation>
    </message>
    <message>
        <source>Undo operation %1</source>
        <translation>Vorgang %1 rückgängig machen</translation>
    </message>
    <message>
        <source>In force: %1, from %2</source>
        <translation>Wirksam: %1, von %2</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Genutzt: %1</translation>
    </message>
    <message>
        <source>There is no finding “%1” now. It may have gone, or be about other nodes or jobs by now.</source>
        <translation>Derzeit gibt es keinen Befund „%1“. Vielleicht ist er verschwunden oder betrifft inzwischen andere Knoten oder Jobs.</translation>
    </message>
    <message>
        <source>That rule has several findings. Name one: %1</source>
        <translation>Diese Regel hat mehrere Befunde. Geben Sie einen an: %1</translation>
    </message>
    <message>
        <source>Checked again: the finding has gone.</source>
        <translation>Erneut geprüft: Der Befund ist verschwunden.</translation>
    </message>
    <message>
        <source>Checked again: the finding has not gone yet.</source>
        <translation>Erneut geprüft: Der Befund besteht noch.</translation>
    </message>
    <message>
        <source>It is not known whether the finding has gone. %1</source>
        <translation>Es ist nicht bekannt, ob der Befund verschwunden ist. %1</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory with its unit.</source>
        <translation>„%1“ ist keine Speichermenge mit Einheit.</translation>
    </message>
    <message>
        <source>Write it like 500M or 16G.</source>
        <translation>Beispiele: 500M oder 16G.</translation>
    </message>
    <message>
        <source>Give a time limit, an amount of memory, a queue, a QOS or an account.</source>
        <translation>Geben Sie ein Zeitlimit, eine Speichermenge, eine Queue, eine QOS oder ein Konto an.</translation>
    </message>
    <message>
        <source>On this scheduler, a job&apos;s %1 cannot be changed.</source>
        <translation>Bei diesem Scheduler lässt sich die Angabe „%1“ eines Jobs nicht ändern.</translation>
    </message>
    <message>
        <source>No node has %1 of memory, so these jobs could not start.</source>
        <translation>Kein Knoten hat %1 Speicher, daher könnten diese Jobs nicht starten.</translation>
    </message>
    <message>
        <source>Job %1 is neither orphaned nor stuck, so no force is needed.</source>
        <translation>Job %1 ist weder verwaist noch hängt er fest, daher ist kein Zwang nötig.</translation>
    </message>
    <message>
        <source>Cancel or requeue it in the ordinary way, which also ends its processes.</source>
        <translation>Brechen Sie ihn auf dem üblichen Weg ab oder reihen Sie ihn so neu ein. Das beendet auch seine Prozesse.</translation>
    </message>
    <message>
        <source>Job %1 has not been cancelled yet.</source>
        <translation>Job %1 wurde noch nicht abgebrochen.</translation>
    </message>
    <message>
        <source>Cancel it in the ordinary way first.</source>
        <translation>Brechen Sie ihn zuerst auf dem üblichen Weg ab.</translation>
    </message>
    <message>
        <source>Take the node offline, and try again when its other jobs have ended.</source>
        <translation>Nehmen Sie den Knoten offline und versuchen Sie es erneut, wenn seine anderen Jobs beendet sind.</translation>
    </message>
    <message>
        <source>%1 stays down. Reboot it before you bring it online.</source>
        <translation>%1 bleibt als ausgefallen markiert. Starten Sie den Knoten neu, bevor Sie ihn online nehmen.</translation>
    </message>
    <message>
        <source>“%1” could mean seconds, minutes or hours.</source>
        <translation>„%1“ könnte Sekunden, Minuten oder Stunden bedeuten.</translation>
    </message>
    <message>
        <source>Write it like 90m, 2h, 2:30:00 or 1-12:00:00.</source>
        <translation>Beispiele: 90m, 2h, 2:30:00 oder 1-12:00:00.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a queue, QOS or account.</source>
        <translation>„%1“ ist nicht der Name einer Queue, einer QOS oder eines Kontos.</translation>
    </message>
    <message>
        <source>Job %1 has started, and the scheduler no longer lets this be changed.</source>
        <translation>Job %1 ist bereits gestartet, und der Scheduler lässt diese Änderung nicht mehr zu.</translation>
    </message>
    <message>
        <source>Job %1 has started, so it keeps its memory, queue, QOS and account.</source>
        <translation>Job %1 ist bereits gestartet und behält daher Speicher, Queue, QOS und Konto.</translation>
    </message>
    <message>
        <source>This scheduler cannot do that by force.</source>
        <translation>Dieser Scheduler kann das nicht erzwingen.</translation>
    </message>
    <message>
        <source>This does not stop the job&apos;s processes on %1. If they still run, they keep their files and licences, and a second run may write to the same files.</source>
        <translation>Dies stoppt die Prozesse des Jobs auf %1 nicht. Falls sie noch laufen, behalten sie ihre Dateien und Lizenzen, und ein zweiter Lauf schreibt womöglich in dieselben Dateien.</translation>
    </message>
    <message>
        <source>Job %1 is being deleted, so it cannot be requeued.</source>
        <translation>Job %1 wird gerade gelöscht und lässt sich daher nicht neu einreihen.</translation>
    </message>
    <message>
        <source>The daemon runs on %1, but the scheduler has not heard from it within %2.</source>
        <translation>Der Daemon läuft auf %1, hat sich aber nicht innerhalb von %2 beim Scheduler gemeldet.</translation>
    </message>
    <message>
        <source>Diagnose the cluster to find out why.</source>
        <translation>Starten Sie eine Diagnose des Clusters, um den Grund zu finden.</translation>
    </message>
    <message>
        <source>Restart %1 on %2</source>
        <translation>%1 auf %2 neu starten</translation>
    </message>
    <message>
        <source>Running jobs go on.</source>
        <translation>Laufende Jobs laufen weiter.</translation>
    </message>
    <message>
        <source>The cluster has no reservation named %1.</source>
        <translation>Der Cluster hat keine Reservierung namens %1.</translation>
    </message>
    <message>
        <source>The reservation would end at %1, which has passed.</source>
        <translation>Das Ende der Reservierung wäre %1 und liegt damit in der Vergangenheit.</translation>
    </message>
    <message>
        <source>From now on, a job starts on these nodes only if its time limit ends before %1.</source>
        <translation>Ab jetzt startet ein Job auf diesen Knoten nur, wenn sein Zeitlimit vor %1 endet.</translation>
    </message>
    <message>
        <source>No running job reaches into this window.</source>
        <translation>Kein laufender Job reicht in dieses Zeitfenster hinein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln running job(s) may reach into this window, and a reservation does not end them: job(s) %1.</source>
        <translation>
            <numerusform>%Ln laufender Job kann in dieses Zeitfenster hineinreichen, und eine Reservierung beendet ihn nicht: Job %1.</numerusform>
            <numerusform>%Ln laufende Jobs können in dieses Zeitfenster hineinreichen, und eine Reservierung beendet sie nicht: Jobs %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster %1 will be down for maintenance from %2 until %3.</source>
        <translation>Der Cluster %1 ist von %2 bis %3 wegen Wartung außer Betrieb.</translation>
    </message>
    <message>
        <source>These nodes of the cluster %1 will be down for maintenance from %2 until %3: %4.</source>
        <translation>Diese Knoten des Clusters %1 sind von %2 bis %3 wegen Wartung außer Betrieb: %4.</translation>
    </message>
    <message>
        <source>You can go on submitting jobs. A job that could not finish before the maintenance will wait until it is over, or run on other nodes. With a shorter time limit, your job may start sooner.</source>
        <translation>Sie können weiterhin Jobs einreichen. Ein Job, der nicht vor der Wartung fertig werden könnte, wartet bis zu ihrem Ende oder läuft auf anderen Knoten. Mit einem kürzeren Zeitlimit startet Ihr Job vielleicht früher.</translation>
    </message>
    <message>
        <source>These jobs may still be running when the maintenance begins, so please save their work before then: %1.</source>
        <translation>Diese Jobs laufen zu Beginn der Wartung möglicherweise noch. Bitte sichern Sie vorher ihre Ergebnisse: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be used as a name.</source>
        <translation>„%1“ lässt sich nicht als Name verwenden.</translation>
    </message>
    <message>
        <source>The cluster has a reservation named %1 already.</source>
        <translation>Der Cluster hat bereits eine Reservierung namens %1.</translation>
    </message>
    <message>
        <source>Move that reservation, or choose another name.</source>
        <translation>Verschieben Sie diese Reservierung oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Reserve %1 for maintenance, as %2</source>
        <translation>%1 für eine Wartung reservieren, als %2</translation>
    </message>
    <message>
        <source>Reserve %1, as %2</source>
        <translation>%1 reservieren, als %2</translation>
    </message>
    <message>
        <source>Reservation %1 has begun, so its start cannot be moved.</source>
        <translation>Reservierung %1 hat bereits begonnen, daher lässt sich ihr Beginn nicht verschieben.</translation>
    </message>
    <message>
        <source>Change its duration, or delete it and make a new one.</source>
        <translation>Ändern Sie ihre Dauer oder löschen Sie sie und legen Sie eine neue an.</translation>
    </message>
    <message>
        <source>Change only its times here.</source>
        <translation>Ändern Sie hier nur ihre Zeiten.</translation>
    </message>
    <message>
        <source>Move reservation %1</source>
        <translation>Reservierung %1 verschieben</translation>
    </message>
    <message>
        <source>Delete reservation %1</source>
        <translation>Reservierung %1 löschen</translation>
    </message>
    <message>
        <source>%1 is the head node, which ClusterDeck does not reboot.</source>
        <translation>%1 ist der Head-Node, den ClusterDeck nicht neu startet.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>%1 shares the machine %2 with other nodes, whose jobs a reboot would end.</source>
        <translation>%1 teilt sich den Rechner %2 mit anderen Knoten, deren Jobs ein Neustart beenden würde.</translation>
    </message>
    <message>
        <source>When empty, run the command on %1</source>
        <translation>Sobald leer, den Befehl auf %1 ausführen</translation>
    </message>
    <message>
        <source>When empty, reboot %1</source>
        <translation>Sobald leer, %1 neu starten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) at a time are taken out of service. Their jobs finish undisturbed. The commands shown are those for the first nodes.</source>
        <translation>
            <numerusform>Es wird jeweils %Ln Knoten außer Betrieb genommen. Seine Jobs laufen ungestört zu Ende. Die angezeigten Befehle gelten für den ersten Knoten.</numerusform>
            <numerusform>Es werden jeweils %Ln Knoten außer Betrieb genommen. Ihre Jobs laufen ungestört zu Ende. Die angezeigten Befehle gelten für die ersten Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A node has %1 to come back with a new boot time.</source>
        <translation>Ein Knoten hat %1 Zeit, um mit einer neuen Bootzeit zurückzukehren.</translation>
    </message>
    <message>
        <source>Health is not checked. A node returns to service as soon as the scheduler hears from it.</source>
        <translation>Der Zustand wird nicht geprüft. Ein Knoten geht wieder in Betrieb, sobald er sich beim Scheduler meldet.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln failed node(s), no further node is begun. A node that fails stays out of service.</source>
        <translation>
            <numerusform>Nach %Ln fehlgeschlagenen Knoten wird mit keinem weiteren begonnen. Ein fehlgeschlagener Knoten bleibt außer Betrieb.</numerusform>
            <numerusform>Nach %Ln fehlgeschlagenen Knoten wird mit keinem weiteren begonnen. Ein fehlgeschlagener Knoten bleibt außer Betrieb.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %1. %2</source>
        <translation>Übersprungen: %1. %2</translation>
    </message>
    <message>
        <source>No node is left to work on.</source>
        <translation>Es bleibt kein Knoten zu bearbeiten.</translation>
    </message>
    <message>
        <source>Jobs run on %1 now, some without a time limit.</source>
        <translation>Auf %1 laufen derzeit Jobs, einige ohne Zeitlimit.</translation>
    </message>
    <message>
        <source>Jobs run on %1 now, until %2 at the latest.</source>
        <translation>Auf %1 laufen derzeit Jobs, längstens bis %2.</translation>
    </message>
    <message>
        <source>Reboot %1</source>
        <translation>%1 neu starten</translation>
    </message>
    <message>
        <source>Run “%1” on %2, and reboot them</source>
        <translation>„%1“ auf %2 ausführen und die Knoten neu starten</translation>
    </message>
    <message>
        <source>Run “%1” on %2, each when it is empty</source>
        <translation>„%1“ auf %2 ausführen, jeweils sobald der Knoten leer ist</translation>
    </message>
    <message>
        <source>Operation %1 is not a rolling reboot of this cluster that stopped early.</source>
        <translation>Vorgang %1 ist kein vorzeitig gestoppter rollierender Neustart dieses Clusters.</translation>
    </message>
    <message>
        <source>No node gets the command or the reboot a second time.</source>
        <translation>Kein Knoten erhält den Befehl oder den Neustart ein zweites Mal.</translation>
    </message>
    <message>
        <source>Nodes done: %L1 of %L2. Failed: %L3. Skipped: %L4.</source>
        <translation>Erledigte Knoten: %L1 von %L2. Fehlgeschlagen: %L3. Übersprungen: %L4.</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>draining</source>
        <translation>wird geleert</translation>
    </message>
    <message>
        <source>running the command</source>
        <translation>Befehl läuft</translation>
    </message>
    <message>
        <source>command finished</source>
        <translation>Befehl beendet</translation>
    </message>
    <message>
        <source>rebooting</source>
        <translation>startet neu</translation>
    </message>
    <message>
        <source>checking health</source>
        <translation>Zustand wird geprüft</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>It is not known whether the command finished. The node stays out of service.</source>
        <translation>Es ist nicht bekannt, ob der Befehl zu Ende gelaufen ist. Der Knoten bleibt außer Betrieb.</translation>
    </message>
    <message>
        <source>The command ended with: %1. The node stays out of service.</source>
        <translation>Der Befehl endete mit: %1. Der Knoten bleibt außer Betrieb.</translation>
    </message>
    <message>
        <source>The reboot was refused: %1</source>
        <translation>Der Neustart wurde abgelehnt: %1</translation>
    </message>
    <message numerus="yes">
        <source>It runs on %Ln node(s) at a time, and stops after a batch in which it fails.</source>
        <translation>
            <numerusform>Der Befehl läuft auf jeweils %Ln Knoten und stoppt nach einem Durchgang, in dem er fehlschlägt.</numerusform>
            <numerusform>Der Befehl läuft auf jeweils %Ln Knoten gleichzeitig und stoppt nach einem Durchgang, in dem er fehlschlägt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler keeps this change by itself.</source>
        <translation>Der Scheduler behält diese Änderung von selbst bei.</translation>
    </message>
    <message>
        <source>A change cannot be both temporary and permanent.</source>
        <translation>Eine Änderung kann nicht zugleich befristet und dauerhaft sein.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>held back by %1</source>
        <translation>zurückgehalten durch %1</translation>
    </message>
    <message>
        <source>%1 of %2 tasks fit into %3</source>
        <translation>%1 von %2 Tasks passen in %3</translation>
    </message>
    <message>
        <source>On this scheduler, ClusterDeck edits only the limits of queues.</source>
        <translation>Bei diesem Scheduler bearbeitet ClusterDeck nur die Limits von Queues.</translation>
    </message>
    <message>
        <source>This scheduler has no way of its own to reboot a node.</source>
        <translation>Dieser Scheduler hat kein eigenes Verfahren, um einen Knoten neu zu starten.</translation>
    </message>
    <message>
        <source>Give a reboot command to run on each node, such as “sudo -n shutdown -r now”.</source>
        <translation>Geben Sie einen Neustartbefehl an, der auf jedem Knoten ausgeführt wird, etwa „sudo -n shutdown -r now“.</translation>
    </message>
    <message>
        <source>ClusterDeck does not write this edit, and gives a patch instead.</source>
        <translation>ClusterDeck schreibt diese Änderung nicht, sondern gibt einen Patch aus.</translation>
    </message>
    <message>
        <source>The jobs on %1 hold %2, which is more than RealMemory=%3.</source>
        <translation>Die Jobs auf %1 belegen %2, also mehr als RealMemory=%3.</translation>
    </message>
    <message>
        <source>Jobs will get less than half of the memory that they can have on %1 now.</source>
        <translation>Jobs erhalten weniger als die Hälfte des Speichers, den sie jetzt auf %1 haben können.</translation>
    </message>
    <message>
        <source>%1 names something that the cluster does not have: %2.</source>
        <translation>%1 nennt etwas, das es im Cluster nicht gibt: %2.</translation>
    </message>
    <message>
        <source>A reconfigure could end jobs, because %1.</source>
        <translation>Ein Reconfigure könnte Jobs beenden: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. First make the file and the running partition agree.</source>
        <translation>Nichts wurde geändert. Bringen Sie zuerst die Datei und die laufende Partition in Übereinstimmung.</translation>
    </message>
    <message>
        <source>Somebody has set %1=%2 on partition %3, and a reconfigure would take that back.</source>
        <translation>Jemand hat %1=%2 für die Partition %3 gesetzt, und ein Reconfigure würde das zurücknehmen.</translation>
    </message>
    <message>
        <source>slurm.conf marks %1 as DOWN, so a reconfigure would end the jobs there.</source>
        <translation>slurm.conf markiert %1 als DOWN, daher würde ein Reconfigure die Jobs dort beenden.</translation>
    </message>
    <message>
        <source>%1 is drained, as the file says</source>
        <translation>%1 wird geleert, wie es die Datei vorgibt</translation>
    </message>
    <message>
        <source>The head node knows no user named %1. Check the spelling.</source>
        <translation>Der Head-Node kennt keinen Benutzer namens %1. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Reservation %1 ends at %2, and Slurm then ends its jobs, whatever their time limit. Extend the reservation too.</source>
        <translation>Die Reservierung %1 endet um %2, und Slurm beendet dann ihre Jobs, unabhängig von deren Zeitlimit. Verlängern Sie auch die Reservierung.</translation>
    </message>
    <message>
        <source>QOS %1 allows a job only %2, which is less than this time limit.</source>
        <translation>Die QOS %1 erlaubt einem Job nur %2, also weniger als dieses Zeitlimit.</translation>
    </message>
    <message>
        <source>In account %1, %2 may not use QOS %3, but only: %4.</source>
        <translation>Im Konto %1 darf %2 die QOS %3 nicht verwenden, sondern nur: %4.</translation>
    </message>
    <message>
        <source>Apply the patch by hand.</source>
        <translation>Wenden Sie den Patch von Hand an.</translation>
    </message>
    <message>
        <source>The daemon is only started where it is not running, because a restart could end jobs.</source>
        <translation>Der Daemon wird nur dort gestartet, wo er nicht läuft, weil ein Neustart Jobs beenden könnte.</translation>
    </message>
    <message>
        <source>%1 goes back to its default.</source>
        <translation>%1 kehrt zum Standardwert zurück.</translation>
    </message>
    <message>
        <source>Not checked: the health of %1, which did not answer.</source>
        <translation>Nicht geprüft: der Zustand von %1, da keine Antwort kam.</translation>
    </message>
    <message>
        <source>The AWS profile must exist for this account on the head node.</source>
        <translation>Das AWS-Profil muss für dieses Konto auf dem Head-Node vorhanden sein.</translation>
    </message>
    <message>
        <source>The account needs to be a manager (qconf -am), or to have sudo.</source>
        <translation>Das Konto muss Manager sein (qconf -am) oder sudo haben.</translation>
    </message>
    <message>
        <source>The cell&apos;s files cannot be read on the head node. %1</source>
        <translation>Die Dateien der Zelle lassen sich auf dem Head-Node nicht lesen. %1</translation>
    </message>
    <message>
        <source>act_qmaster there names %1 as the master, but the master is %2.</source>
        <translation>act_qmaster nennt dort %1 als Master; der Master ist aber %2.</translation>
    </message>
    <message>
        <source>The host answers ssh and sge_execd runs there. If the master has only just started, the host will report within minutes.</source>
        <translation>Der Host antwortet auf ssh, und sge_execd läuft dort. Wenn der Master gerade erst gestartet ist, meldet sich der Host in wenigen Minuten.</translation>
    </message>
    <message>
        <source>The daemon&apos;s port is taken by another program.</source>
        <translation>Der Port des Daemons ist von einem anderen Programm belegt.</translation>
    </message>
    <message>
        <source>The daemon cannot write its files.</source>
        <translation>Der Daemon kann seine Dateien nicht schreiben.</translation>
    </message>
    <message>
        <source>Check the space, inodes and permissions of the folder that the log names.</source>
        <translation>Prüfen Sie Platz, Inodes und Rechte des Ordners, den das Log nennt.</translation>
    </message>
    <message>
        <source>The job&apos;s output should say why. Clearing the error runs the job again.</source>
        <translation>Die Ausgabe des Jobs sollte den Grund nennen. Nach dem Löschen des Fehlers läuft der Job erneut.</translation>
    </message>
    <message>
        <source>For all queues on this host together</source>
        <translation>Für alle Queues auf diesem Host zusammen</translation>
    </message>
    <message>
        <source>the host&apos;s own slot limit, in its complex_values, leaves %1 free for all queues together</source>
        <translation>das eigene Slot-Limit des Hosts in seinen complex_values lässt %1 für alle Queues zusammen übrig</translation>
    </message>
    <message>
        <source>An administrator can add it with “qconf -aattr queue pe_list %1 %2”, or the owner can choose another parallel environment.</source>
        <translation>Ein Administrator kann sie mit „qconf -aattr queue pe_list %1 %2“ hinzufügen, oder der Eigentümer kann eine andere parallele Umgebung wählen.</translation>
    </message>
    <message>
        <source>You can choose another parallel environment, or ask an administrator to add this one to a queue.</source>
        <translation>Sie können eine andere parallele Umgebung wählen oder einen Administrator bitten, diese einer Queue hinzuzufügen.</translation>
    </message>
    <message>
        <source>An access list does not allow job %1 of user %2 to run in %3.</source>
        <translation>Eine Zugriffsliste erlaubt Job %1 von Benutzer %2 nicht, in %3 zu laufen.</translation>
    </message>
    <message>
        <source>The owner can add the request with “-l”. It is required because “qconf -sc” shows %1 as FORCED. An administrator can change FORCED to YES.</source>
        <translation>Der Eigentümer kann die Anforderung mit „-l“ ergänzen. Sie ist nötig, weil „qconf -sc“ %1 als FORCED führt. Ein Administrator kann FORCED in YES ändern.</translation>
    </message>
    <message>
        <source>Raise the limit with “qconf -mconf”. An array counts as one job.</source>
        <translation>Erhöhen Sie das Limit mit „qconf -mconf“. Ein Array zählt als ein Job.</translation>
    </message>
    <message>
        <source>Grid Engine has reached its limit on the number of jobs</source>
        <translation>Grid Engine hat die Höchstzahl an Jobs erreicht</translation>
    </message>
    <message>
        <source>The job&apos;s host reported no usage, so the exit status means nothing. This happens when a job is deleted by force.</source>
        <translation>Der Host des Jobs hat keinen Verbrauch gemeldet, daher sagt der Exit-Status nichts aus. Das passiert, wenn das Löschen eines Jobs erzwungen wird.</translation>
    </message>
    <message>
        <source>The job&apos;s queue instance is suspended, either directly or by another queue whose subordinate_list names it.</source>
        <translation>Die Queue-Instanz des Jobs ist suspendiert, entweder direkt oder durch eine andere Queue, in deren subordinate_list sie steht.</translation>
    </message>
    <message>
        <source>If the host will not come back, “qdel -f %1” deletes the job by force. “qmod -f -rj %1” reschedules the job, unless it is being deleted. Neither command stops the job&apos;s processes: if the host is only cut off, they keep running, and a second run may write to the same files.</source>
        <translation>Wenn der Host nicht zurückkommt, erzwingt „qdel -f %1“ das Löschen des Jobs. „qmod -f -rj %1“ plant den Job neu ein, sofern er nicht gerade gelöscht wird. Keiner der beiden Befehle stoppt die Prozesse des Jobs: Ist der Host nur abgeschnitten, laufen sie weiter, und ein zweiter Lauf kann in dieselben Dateien schreiben.</translation>
    </message>
    <message>
        <source>Grid Engine does not store a reason, so the reason is kept only in ClusterDeck&apos;s log.</source>
        <translation>Grid Engine speichert keinen Grund, daher steht er nur im Protokoll von ClusterDeck.</translation>
    </message>
    <message>
        <source>This is the POSIX priority of the whole job. A higher priority goes first.</source>
        <translation>Dies ist die POSIX-Priorität des ganzen Jobs. Die höhere kommt zuerst.</translation>
    </message>
    <message>
        <source>Disable H&amp;osts…</source>
        <translation>H&amp;osts deaktivieren…</translation>
    </message>
    <message>
        <source>E&amp;nable Hosts…</source>
        <translation>Hosts aktiviere&amp;n…</translation>
    </message>
    <message>
        <source>Job %1 by itself asks for more than rule %2 of the resource quotas allows.</source>
        <translation>Job %1 fordert schon allein mehr an, als Regel %2 der Ressourcenkontingente erlaubt.</translation>
    </message>
    <message>
        <source>it is not the expected kind of document</source>
        <translation>Es ist nicht die erwartete Art von Dokument</translation>
    </message>
    <message>
        <source>clusrun needs a cluster administrator, whose run-as password is stored with “hpccred setcreds”.</source>
        <translation>clusrun braucht einen Cluster-Administrator, dessen Run-as-Passwort mit „hpccred setcreds“ hinterlegt ist.</translation>
    </message>
    <message>
        <source>HPC Pack lists the node as unreachable.</source>
        <translation>HPC Pack führt den Knoten als nicht erreichbar.</translation>
    </message>
    <message>
        <source>clusrun got no answer from the node.</source>
        <translation>clusrun hat vom Knoten keine Antwort erhalten.</translation>
    </message>
    <message>
        <source>HPC Pack has no setting for the minimum. To keep a minimum of %1, put that many nodes in a node group that ExcludeNodeGroups names.</source>
        <translation>HPC Pack hat keine Einstellung für das Minimum. Um ein Minimum von %1 zu halten, nehmen Sie so viele Knoten in eine Knotengruppe auf, die in ExcludeNodeGroups steht.</translation>
    </message>
    <message>
        <source>HPC Pack has no setting for the maximum. For a maximum of %1, add or remove Azure nodes in HPC Cluster Manager.</source>
        <translation>HPC Pack hat keine Einstellung für das Maximum. Für ein Maximum von %1 fügen Sie im HPC Cluster Manager Azure-Knoten hinzu oder entfernen Sie welche.</translation>
    </message>
    <message>
        <source>HPC Pack&apos;s Stop-HpcIaaSNode.ps1 needs an Azure login of its own. Set up that login on the head node, or stop the virtual machines in HPC Cluster Manager.</source>
        <translation>Stop-HpcIaaSNode.ps1 von HPC Pack braucht eine eigene Azure-Anmeldung. Richten Sie diese auf dem Head-Node ein, oder halten Sie die Maschinen im HPC Cluster Manager an.</translation>
    </message>
    <message>
        <source>On Windows, the set-up line must be written in PowerShell.</source>
        <translation>Unter Windows muss die Setup-Zeile in PowerShell geschrieben sein.</translation>
    </message>
    <message>
        <source>HPC Pack does not store a reason, so the reason is kept only in ClusterDeck&apos;s log.</source>
        <translation>HPC Pack speichert keinen Grund, daher steht er nur im Protokoll von ClusterDeck.</translation>
    </message>
    <message>
        <source>Job template</source>
        <translation>Jobvorlage</translation>
    </message>
    <message>
        <source>Job templates</source>
        <translation>Jobvorlagen</translation>
    </message>
    <message>
        <source>By job template</source>
        <translation>Nach Jobvorlage</translation>
    </message>
    <message>
        <source>Node groups</source>
        <translation>Knotengruppen</translation>
    </message>
    <message>
        <source>By node group</source>
        <translation>Nach Knotengruppe</translation>
    </message>
    <message>
        <source>ClusterDeck has been tested only with a stand-in for HPC Pack, never with the real one. Read each plan with care, or add the cluster as read-only at first.</source>
        <translation>ClusterDeck wurde nur mit einer Nachbildung von HPC Pack getestet, nie mit dem echten System. Lesen Sie jeden Plan sorgfältig, oder fügen Sie den Cluster zunächst schreibgeschützt hinzu.</translation>
    </message>
    <message>
        <source>HPC Pack would refuse to requeue this job, because a task is not marked as rerunnable.</source>
        <translation>HPC Pack würde diesen Job nicht neu einreihen, weil ein Task nicht als wiederholbar markiert ist.</translation>
    </message>
    <message>
        <source>HPC Pack would refuse to requeue this job, because it has reached the limit of requeues.</source>
        <translation>HPC Pack würde diesen Job nicht neu einreihen, weil das Limit dafür erreicht ist.</translation>
    </message>
    <message>
        <source>Applies in Queued mode; Immediate cancels running tasks</source>
        <translation>Gilt im Modus Queued; Immediate bricht laufende Tasks ab</translation>
    </message>
    <message>
        <source>The highest %1 that a job may ask for</source>
        <translation>Der höchste Wert, den ein Job als %1 angeben darf</translation>
    </message>
    <message>
        <source>This takes effect at once, for all jobs.</source>
        <translation>Das gilt sofort und für alle Jobs.</translation>
    </message>
    <message>
        <source>This account sees only part of the cluster: without an ADMINCFG level, Moab hides its node details, its reservations, and the messages and dependencies of other users&apos; jobs. Give this account an ADMINCFG level, or set the cluster up with sudo.</source>
        <translation>Dieses Konto sieht nur einen Teil des Clusters: Ohne ADMINCFG-Stufe verbirgt Moab seine Angaben zu den Knoten, seine Reservierungen und die Meldungen und Abhängigkeiten der Jobs anderer Benutzer. Geben Sie diesem Konto eine ADMINCFG-Stufe, oder richten Sie den Cluster mit sudo ein.</translation>
    </message>
    <message>
        <source>Give this account permission to read that folder, or set the cluster up to use sudo.</source>
        <translation>Erlauben Sie diesem Konto, diesen Ordner zu lesen, oder richten Sie den Cluster mit sudo ein.</translation>
    </message>
    <message>
        <source>With USEJOBREGEX, Moab would read the job id as a pattern, which longer ids match too. Turn USEJOBREGEX off first.</source>
        <translation>Mit USEJOBREGEX würde Moab die Job-ID als Muster lesen, auf das auch längere IDs passen. Schalten Sie USEJOBREGEX zuerst aus.</translation>
    </message>
    <message>
        <source>On Moab, ClusterDeck does not know which job holds a GPU. A GPU shows as in use only if pbsnodes reports its gpu_state.</source>
        <translation>Unter Moab weiß ClusterDeck nicht, welcher Job eine GPU belegt. Eine GPU erscheint nur dann als belegt, wenn pbsnodes ihren gpu_state meldet.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>root may not submit jobs. Connect as an ordinary account that has sudo or the necessary permissions.</source>
        <translation>root darf keine Jobs einreichen. Verbinden Sie sich mit einem gewöhnlichen Konto, das sudo oder die nötigen Rechte hat.</translation>
    </message>
    <message>
        <source>Whether the queue&apos;s jobs may start</source>
        <translation>Ob die Jobs der Queue starten dürfen</translation>
    </message>
    <message>
        <source>Whether the queue accepts jobs</source>
        <translation>Ob die Queue Jobs annimmt</translation>
    </message>
    <message>
        <source>Jobs that the queue may hold</source>
        <translation>Jobs, die die Queue aufnehmen darf</translation>
    </message>
    <message>
        <source>Torque stores this change permanently. Limits that moab.cfg sets for the class also apply.</source>
        <translation>Torque speichert diese Änderung dauerhaft. Limits, die moab.cfg für die Klasse setzt, gelten zusätzlich.</translation>
    </message>
    <message>
        <source>Check that the commands on the head node are Moab&apos;s and Torque&apos;s own, and not wrappers.</source>
        <translation>Prüfen Sie, ob die Befehle auf dem Head-Node die Originale von Moab und Torque sind und keine Wrapper.</translation>
    </message>
    <message>
        <source>The nice value is subtracted from the priority, so a negative value raises the priority.</source>
        <translation>Der Nice-Wert wird von der Priorität abgezogen; ein negativer Wert erhöht sie also.</translation>
    </message>
    <message>
        <source>A job gets that limit unless it sets its own with --time. Tell the owners, or raise DefaultTime.</source>
        <translation>Ein Job erhält dieses Limit, wenn er kein eigenes mit --time setzt. Informieren Sie die Eigentümer oder erhöhen Sie DefaultTime.</translation>
    </message>
    <message>
        <source>A job gets that much memory unless it sets an amount with --mem. Tell the owners, or raise the default.</source>
        <translation>So viel Speicher erhält ein Job, wenn er keine Menge mit --mem angibt. Informieren Sie die Eigentümer oder erhöhen Sie den Standardwert.</translation>
    </message>
    <message>
        <source>MiB for each CPU, if a job does not ask for memory</source>
        <translation>MiB je CPU für einen Job ohne Speicherangabe</translation>
    </message>
    <message>
        <source>MiB on each node, if a job does not ask for memory</source>
        <translation>MiB je Knoten für einen Job ohne Speicherangabe</translation>
    </message>
    <message>
        <source>Waiting time at which the age factor is at its maximum</source>
        <translation>Wartezeit, ab der der Altersfaktor sein Maximum hat</translation>
    </message>
    <message>
        <source>When a down node returns by itself: 0 never, 1 if it was only not responding, 2 always</source>
        <translation>Wann ein ausgefallener Knoten von selbst zurückkehrt: 0 nie, 1 nach ausgebliebener Antwort, 2 immer</translation>
    </message>
    <message>
        <source>Which accounting settings are enforced on jobs</source>
        <translation>Welche Vorgaben des Accountings für Jobs verbindlich sind</translation>
    </message>
    <message>
        <source>Which run-time changes survive a reconfigure</source>
        <translation>Welche Laufzeitänderungen eine Neukonfiguration beibehält</translation>
    </message>
    <message>
        <source>Full path and arguments of the program that reboots a node</source>
        <translation>Der volle Pfad des Programms, das einen Knoten neu startet, mit seinen Argumenten</translation>
    </message>
    <message>
        <source>Time limit of a job that does not set its own</source>
        <translation>Zeitlimit eines Jobs, der keines angibt</translation>
    </message>
    <message>
        <source>Maximum nodes per job</source>
        <translation>Höchstzahl der Knoten eines Jobs</translation>
    </message>
    <message>
        <source>Minimum nodes per job</source>
        <translation>Mindestzahl der Knoten eines Jobs</translation>
    </message>
    <message>
        <source>Whether users see the partition only when they list all partitions</source>
        <translation>Ob Benutzer die Partition nur sehen, wenn sie alle Partitionen abfragen</translation>
    </message>
    <message>
        <source>Accounts that may use the partition, or ALL</source>
        <translation>Konten, die die Partition nutzen dürfen, oder ALL</translation>
    </message>
    <message>
        <source>Groups that may use the partition, or ALL</source>
        <translation>Gruppen, die die Partition nutzen dürfen, oder ALL</translation>
    </message>
    <message>
        <source>QOS that may use the partition, or ALL</source>
        <translation>QOS, die die Partition nutzen dürfen, oder ALL</translation>
    </message>
    <message>
        <source>The partition&apos;s factor in the priority of its jobs</source>
        <translation>Der Faktor der Partition in der Priorität ihrer Jobs</translation>
    </message>
    <message>
        <source>Feature names that jobs can ask for</source>
        <translation>Merkmale, die Jobs anfordern können</translation>
    </message>
    <message>
        <source>The value that “slurmd -C” reports</source>
        <translation>Der Wert, den „slurmd -C“ meldet</translation>
    </message>
    <message>
        <source>The line to edit in %1 also has %2, which ClusterDeck must not show or store.</source>
        <translation>Die zu ändernde Zeile in %1 enthält auch %2, was ClusterDeck weder anzeigen noch speichern darf.</translation>
    </message>
    <message>
        <source>That could stop the controller, so nothing was changed.</source>
        <translation>Der Controller könnte deswegen ausfallen, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Make two separate edits. Start with the edit that needs no restart.</source>
        <translation>Nehmen Sie zwei Änderungen vor, zuerst die, die keinen Neustart erfordert.</translation>
    </message>
    <message>
        <source>Set the value that you want explicitly.</source>
        <translation>Geben Sie den gewünschten Wert ausdrücklich an.</translation>
    </message>
    <message>
        <source>A program manages %1, and would overwrite an edit: “%2”. Apply this patch to the source from which that program writes the file.</source>
        <translation>Ein Programm verwaltet %1 und würde eine Änderung überschreiben: „%2“. Wenden Sie diesen Patch auf die Quelle an, aus der das Programm die Datei schreibt.</translation>
    </message>
    <message>
        <source>The hardware of %1 could not be read. If a node has less than its line in slurm.conf says, Slurm takes the node out of service.</source>
        <translation>Die Hardware von %1 konnte nicht gelesen werden. Hat ein Knoten weniger, als seine Zeile in slurm.conf angibt, nimmt Slurm ihn außer Betrieb.</translation>
    </message>
    <message>
        <source>Without RealMemory, Slurm assumes only 1 MiB of memory for %1.</source>
        <translation>Ohne RealMemory nimmt Slurm für %1 nur 1 MiB Speicher an.</translation>
    </message>
    <message>
        <source>With %1, jobs outside that list can no longer be submitted to %2. If such jobs already wait there, they may never start.</source>
        <translation>Mit %1 können Jobs außerhalb dieser Liste nicht mehr an %2 übermittelt werden. Warten solche Jobs dort schon, starten sie vielleicht nie.</translation>
    </message>
    <message>
        <source>slurm.conf has an earlier edit that the controller has not applied, and a reconfigure could end jobs or stop the controller: %1</source>
        <translation>slurm.conf enthält eine frühere Änderung, die der Controller nicht übernommen hat, und eine Neukonfiguration könnte Jobs beenden oder den Controller stoppen: %1</translation>
    </message>
    <message>
        <source>the file has no %1, but the running controller has that setting.</source>
        <translation>In der Datei fehlt %1, der Controller läuft aber damit.</translation>
    </message>
    <message>
        <source>the file changes the CPUs or devices of %1.</source>
        <translation>Die Datei gibt für %1 andere CPUs oder Geräte an.</translation>
    </message>
    <message>
        <source>No general setting in the file has a new value. The edit may be in a comment, or in a node or partition line.</source>
        <translation>Keine allgemeine Einstellung in der Datei hat einen neuen Wert. Die Änderung kann in einem Kommentar oder in einer Knoten- oder Partitionszeile stehen.</translation>
    </message>
    <message>
        <source>slurm.conf has an earlier edit that the controller has not applied. The reconfigure also applies that pending edit, and an undo does not take it back.</source>
        <translation>slurm.conf enthält eine frühere Änderung, die der Controller nicht übernommen hat. Die Neukonfiguration wendet auch diese ausstehende Änderung an, und ein Rückgängigmachen nimmt sie nicht zurück.</translation>
    </message>
    <message>
        <source>This takes effect only after a restart of slurmctld. If a node&apos;s line changes, its slurmd needs a restart too: keep that node drained until then. ClusterDeck only writes the file.</source>
        <translation>Das wirkt erst nach einem Neustart von slurmctld. Ändert sich die Zeile eines Knotens, muss auch sein slurmd neu gestartet werden: Lassen Sie diesen Knoten bis dahin geleert. ClusterDeck schreibt nur die Datei.</translation>
    </message>
    <message>
        <source>Nothing was changed. Remove the DOWN state from the file, or drain those nodes and wait until they are empty.</source>
        <translation>Nichts wurde geändert. Entfernen Sie den Zustand DOWN aus der Datei, oder leeren Sie diese Knoten und warten Sie, bis dort keine Jobs mehr laufen.</translation>
    </message>
    <message>
        <source>Some of the controller&apos;s running values differ from the file. The reconfigure changes them too, and an undo does not bring them back: %1.</source>
        <translation>Einige laufende Werte des Controllers weichen von der Datei ab. Die Neukonfiguration ändert auch sie, und Rückgängigmachen stellt sie nicht wieder her: %1.</translation>
    </message>
    <message>
        <source>Otherwise change the node&apos;s line in slurm.conf, and reconfigure. Before Slurm 23.11, a change of CPUs or devices needs a restart of slurmctld instead. Then restart slurmd. The node cannot be resumed until then.</source>
        <translation>Ändern Sie andernfalls die Zeile des Knotens in slurm.conf und konfigurieren Sie neu. Vor Slurm 23.11 erfordert eine Änderung der CPUs oder Geräte stattdessen einen Neustart von slurmctld. Starten Sie dann slurmd neu. Vorher lässt sich der Knoten nicht wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>If the node should have all these devices, repair the missing device, or its entry in gres.conf.</source>
        <translation>Wenn der Knoten alle diese Geräte haben soll, reparieren Sie das fehlende Gerät oder seinen Eintrag in gres.conf.</translation>
    </message>
    <message>
        <source>Put a gres.conf that lists the devices beside slurm.conf there, and restart slurmd. The node cannot be resumed until then.</source>
        <translation>Legen Sie dort neben slurm.conf eine gres.conf ab, die die Geräte aufführt, und starten Sie slurmd neu. Vorher lässt sich der Knoten nicht wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>“slurmd -C” now finds at least as much hardware there as the controller expects.</source>
        <translation>„slurmd -C“ findet dort jetzt mindestens so viel Hardware, wie der Controller erwartet.</translation>
    </message>
    <message>
        <source>The slurm.conf there and the head node&apos;s slurm.conf describe the node differently.</source>
        <translation>Die dortige slurm.conf beschreibt den Knoten anders als die des Head-Nodes.</translation>
    </message>
    <message>
        <source>Only the node&apos;s copy has: %1</source>
        <translation>Nur in der Kopie des Knotens steht: %1</translation>
    </message>
    <message>
        <source>Make the two files the same, and restart slurmd. The node cannot be resumed until then.</source>
        <translation>Gleichen Sie die beiden Dateien an und starten Sie slurmd neu. Vorher lässt sich der Knoten nicht wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>The node&apos;s line in slurm.conf has been changed, and the controller still runs with the old values.</source>
        <translation>Die Zeile des Knotens in slurm.conf wurde geändert, und der Controller läuft noch mit den alten Werten.</translation>
    </message>
    <message>
        <source>Restart slurmctld, and then slurmd there. The node cannot be resumed until then.</source>
        <translation>Starten Sie slurmctld neu und danach dort slurmd. Vorher lässt sich der Knoten nicht wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>Resume the node.</source>
        <translation>Nehmen Sie den Knoten wieder in Betrieb.</translation>
    </message>
    <message>
        <source>Fix what the process waits for, which is often a hung file system, or reboot the node.</source>
        <translation>Beheben Sie, worauf der Prozess wartet (oft ein hängendes Dateisystem), oder starten Sie den Knoten neu.</translation>
    </message>
    <message>
        <source>Resume the node. slurm.conf has %1, which is usually enough. If this happens again, look for a slow file system.</source>
        <translation>Nehmen Sie den Knoten wieder in Betrieb. In slurm.conf steht %1, was meist genügt. Passiert das erneut, suchen Sie nach einem langsamen Dateisystem.</translation>
    </message>
    <message>
        <source>Resume the node. To give slow processes more time, change %1 to %2 in slurm.conf.</source>
        <translation>Nehmen Sie den Knoten wieder in Betrieb. Um langsamen Prozessen mehr Zeit zu geben, ändern Sie in slurm.conf %1 auf %2.</translation>
    </message>
    <message>
        <source>The first line of the %1 script, %2, names a program that does not exist there, or has a Windows line ending.</source>
        <translation>Die erste Zeile des %1-Skripts, %2, nennt ein Programm, das dort nicht existiert, oder hat ein Windows-Zeilenende.</translation>
    </message>
    <message>
        <source>Fix the script, resume the node, and release any job that was held because of the failure.</source>
        <translation>Korrigieren Sie das Skript, nehmen Sie den Knoten wieder in Betrieb und geben Sie alle Jobs frei, die wegen des Fehlers zurückgehalten wurden.</translation>
    </message>
    <message>
        <source>If the script does not usually take so long, find what it waits for. PrologEpilogTimeout can limit its run time.</source>
        <translation>Wenn das Skript sonst nicht so lange braucht, finden Sie heraus, worauf es wartet. PrologEpilogTimeout kann seine Laufzeit begrenzen.</translation>
    </message>
    <message>
        <source>The cluster name or id in the saved state differs from the cluster&apos;s current name or id.</source>
        <translation>Der Clustername oder die ID im gespeicherten Zustand weicht vom jetzigen Namen oder der jetzigen ID des Clusters ab.</translation>
    </message>
    <message>
        <source>A saved state file is damaged, or from a Slurm version that the daemon cannot read.</source>
        <translation>Eine gespeicherte Zustandsdatei ist beschädigt oder stammt von einer Slurm-Version, die der Daemon nicht lesen kann.</translation>
    </message>
    <message>
        <source>The daemon has no permission to write to one of its folders.</source>
        <translation>Der Daemon darf in einen seiner Ordner nicht schreiben.</translation>
    </message>
    <message>
        <source>Create the folder that the log names, and make the daemon&apos;s account its owner.</source>
        <translation>Legen Sie den Ordner an, den das Log nennt, und machen Sie das Konto des Daemons zu seinem Eigentümer.</translation>
    </message>
    <message>
        <source>Define at least one node and one partition again.</source>
        <translation>Tragen Sie wieder mindestens einen Knoten und eine Partition ein.</translation>
    </message>
    <message>
        <source>A configuration file has a line that the daemon cannot read.</source>
        <translation>Eine Konfigurationsdatei enthält eine Zeile, die der Daemon nicht lesen kann.</translation>
    </message>
    <message>
        <source>gres.conf asks the daemon to detect GPUs through NVML, but the daemon cannot use NVML.</source>
        <translation>Laut gres.conf soll der Daemon GPUs über NVML erkennen, er kann NVML aber nicht verwenden.</translation>
    </message>
    <message>
        <source>The daemon cannot set up the control groups that ProctrackType, TaskPlugin or JobAcctGatherType ask for.</source>
        <translation>Der Daemon kann die Control Groups nicht einrichten, die ProctrackType, TaskPlugin oder JobAcctGatherType verlangen.</translation>
    </message>
    <message>
        <source>Make SlurmUser the owner of the file, and set mode 600.</source>
        <translation>Machen Sie SlurmUser zum Eigentümer der Datei und setzen Sie Modus 600.</translation>
    </message>
    <message>
        <source>The controller has no saved accounting data, and cannot start until slurmdbd answers.</source>
        <translation>Der Controller hat keine gespeicherten Accounting-Daten und kann erst starten, wenn slurmdbd antwortet.</translation>
    </message>
    <message>
        <source>The munge key is missing, or the key or one of its folders has the wrong owner or mode.</source>
        <translation>Der munge-Schlüssel fehlt, oder der Schlüssel oder einer seiner Ordner hat den falschen Eigentümer oder Modus.</translation>
    </message>
    <message>
        <source>Make StorageUser and StoragePass in slurmdbd.conf match the database&apos;s account, and grant that account access to its database.</source>
        <translation>Passen Sie StorageUser und StoragePass in slurmdbd.conf an das Datenbankkonto an und geben Sie diesem Konto die Rechte an seiner Datenbank.</translation>
    </message>
    <message>
        <source>The next lines in the log name the host. Give that host the cluster&apos;s key, and restart munged there.</source>
        <translation>Die folgenden Zeilen im Log nennen den Host. Geben Sie ihm den Schlüssel des Clusters und starten Sie dort munged neu.</translation>
    </message>
    <message>
        <source>The next lines in the log name the host. Check that host&apos;s time service.</source>
        <translation>Die folgenden Zeilen im Log nennen den Host. Prüfen Sie seinen Zeitdienst.</translation>
    </message>
    <message>
        <source>The daemon cannot reach munged.</source>
        <translation>Der Daemon kann munged nicht erreichen.</translation>
    </message>
    <message>
        <source>Upgrade slurmdbd first, then slurmctld, then the nodes and the commands. No part may be newer than a part earlier in this order.</source>
        <translation>Aktualisieren Sie zuerst slurmdbd, dann slurmctld, dann die Knoten und die Befehle. Nichts davon darf neuer sein als das Vorherige.</translation>
    </message>
    <message>
        <source>One daemon does not recognise another daemon as SlurmUser, which means that the uid of SlurmUser differs between hosts.</source>
        <translation>Ein Daemon erkennt einen anderen nicht als SlurmUser an; die UID dieses Kontos ist also nicht auf allen Hosts gleich.</translation>
    </message>
    <message>
        <source>sdiag shows who sends the requests.</source>
        <translation>sdiag zeigt, wer die Anfragen sendet.</translation>
    </message>
    <message>
        <source>Copy the cluster&apos;s munge key there, and restart munged and slurmd. If the two key files are already the same, munged on one of the hosts was started before its key changed.</source>
        <translation>Kopieren Sie den munge-Schlüssel des Clusters dorthin und starten Sie munged und slurmd neu. Sind beide Schlüsseldateien schon gleich, wurde munged auf einem der Hosts gestartet, bevor sich sein Schlüssel änderte.</translation>
    </message>
    <message>
        <source>Only the head node&apos;s copy has: %1</source>
        <translation>Nur in der Kopie des Head-Nodes steht: %1</translation>
    </message>
    <message>
        <source>The node&apos;s address leads to a host that calls itself %1, which is another node.</source>
        <translation>Die Adresse des Knotens führt zu einem Host, der sich %1 nennt; das ist ein anderer Knoten.</translation>
    </message>
    <message>
        <source>The head node uses the address %1 for this host.</source>
        <translation>Der Head-Node verwendet für diesen Host die Adresse %1.</translation>
    </message>
    <message>
        <source>Resume the node, and raise ResumeTimeout above the time that a boot takes.</source>
        <translation>Nehmen Sie den Knoten wieder in Betrieb und setzen Sie ResumeTimeout höher als die Dauer des Bootens.</translation>
    </message>
    <message>
        <source>slurmd answers there again, but with %1 a node stays down after a reboot that Slurm did not request.</source>
        <translation>slurmd antwortet dort wieder, aber mit %1 gilt ein Knoten weiter als ausgefallen, wenn er ohne Auftrag von Slurm neu gestartet ist.</translation>
    </message>
    <message>
        <source>Find out from the node&apos;s system log why it rebooted, then resume the node. With ReturnToService=2 such nodes return by themselves. For planned reboots, “scontrol reboot” avoids the problem.</source>
        <translation>Ermitteln Sie im Systemlog des Knotens den Grund des Neustarts und nehmen Sie ihn dann wieder in Betrieb. Mit ReturnToService=2 kehren solche Knoten von selbst zurück. Bei geplanten Neustarts vermeidet „scontrol reboot“ das Problem.</translation>
    </message>
    <message>
        <source>Resume the node. With ReturnToService=1, a node that only failed to answer returns by itself.</source>
        <translation>Nehmen Sie den Knoten wieder in Betrieb. Mit ReturnToService=1 kehrt ein Knoten, der nur nicht geantwortet hat, von selbst zurück.</translation>
    </message>
    <message>
        <source>Correct slurm.conf before any daemon is restarted or reconfigured, or that daemon will stop too.</source>
        <translation>Korrigieren Sie slurm.conf, bevor ein Daemon neu gestartet oder neu konfiguriert wird, sonst fällt auch dieser Daemon aus.</translation>
    </message>
    <message>
        <source>Mount or restore the link&apos;s target, or correct the link. The controller itself may be working.</source>
        <translation>Hängen Sie das Ziel des Links ein oder stellen Sie es wieder her, oder korrigieren Sie den Link. Der Controller selbst kann in Ordnung sein.</translation>
    </message>
    <message>
        <source>Mount or copy the cluster&apos;s slurm.conf there, or set SLURM_CONF in the cluster&apos;s set-up line. The controller itself may be working.</source>
        <translation>Hängen Sie die slurm.conf des Clusters dort ein, kopieren Sie sie dorthin oder setzen Sie SLURM_CONF in der Setup-Zeile des Clusters. Der Controller selbst kann in Ordnung sein.</translation>
    </message>
    <message>
        <source>The controller is on %1. %2</source>
        <translation>Der Controller ist auf %1. %2</translation>
    </message>
    <message>
        <source>Fix ResumeProgram on the controller&apos;s host, and resume the node.</source>
        <translation>Korrigieren Sie ResumeProgram auf dem Host des Controllers und nehmen Sie den Knoten wieder in Betrieb.</translation>
    </message>
    <message>
        <source>The last error that ResumeProgram logged for this node is “%1”.</source>
        <translation>Der letzte Fehler, den ResumeProgram für diesen Knoten protokolliert hat, ist „%1“.</translation>
    </message>
    <message>
        <source>Fix that error. Once the node is resumed, Slurm tries to power it up for the next job.</source>
        <translation>Beheben Sie diesen Fehler. Sobald der Knoten wieder in Betrieb genommen ist, versucht Slurm, ihn für den nächsten Job einzuschalten.</translation>
    </message>
    <message>
        <source>The new association gets 1 share, and inherits the limits and QOS of %1.</source>
        <translation>Die neue Assoziation erhält 1 Anteil und erbt die Limits und QOS von %1.</translation>
    </message>
    <message>
        <source>MiB or a size; replaces the memory limit per node</source>
        <translation>MiB oder eine Größe; ersetzt das Speicherlimit je Knoten</translation>
    </message>
    <message>
        <source>To keep the change, make it permanent, which sets this in slurm.conf: PartitionName=%1 %2</source>
        <translation>Um die Änderung zu behalten, übernehmen Sie sie dauerhaft. Das setzt in slurm.conf: PartitionName=%1 %2</translation>
    </message>
    <message>
        <source>asks for %1 per node, over the limit of %2</source>
        <translation>fordert %1 je Knoten an, über dem Limit von %2</translation>
    </message>
    <message>
        <source>%1 holds back %2. A value of %3 is just enough for all of them: %4.</source>
        <translation>Durch %1 blockiert: %2. Der Wert %3 reicht gerade für alle: %4.</translation>
    </message>
    <message>
        <source>These jobs have the current maximum as their time limit: %1. Jobs that asked for that limit will be blocked too. Jobs that set no limit will get the new, shorter maximum.</source>
        <translation>Diese Jobs haben das jetzige Maximum als Zeitlimit: %1. Jobs, die dieses Limit angefordert haben, werden ebenfalls blockiert. Jobs ohne eigene Angabe erhalten das neue, kürzere Maximum.</translation>
    </message>
    <message>
        <source>The controller holds %L1 records for slurmdbd, and loses records beyond %2.</source>
        <translation>Der Controller hält %L1 Datensätze für slurmdbd vor und verliert alle, die über %2 hinausgehen.</translation>
    </message>
    <message>
        <source>The accounting knows these clusters: %1</source>
        <translation>Das Accounting kennt diese Cluster: %1</translation>
    </message>
    <message>
        <source>The accounting runs on %1. %2</source>
        <translation>Das Accounting läuft auf %1. %2</translation>
    </message>
    <message>
        <source>ClusterDeck can examine the database if this account may read slurmdbd.conf.</source>
        <translation>ClusterDeck kann die Datenbank untersuchen, wenn dieses Konto slurmdbd.conf lesen darf.</translation>
    </message>
    <message>
        <source>Only a Slurm administrator can list runaway jobs.</source>
        <translation>Runaway-Jobs kann nur ein Slurm-Administrator auflisten.</translation>
    </message>
    <message>
        <source>max_rpc_cnt and defer in SchedulerParameters make the controller answer requests before it schedules jobs.</source>
        <translation>Mit max_rpc_cnt und defer in SchedulerParameters gibt der Controller Anfragen Vorrang vor dem Scheduling.</translation>
    </message>
    <message>
        <source>The controller refuses new jobs, because its table of jobs is full: the limit is %1, and %L2 jobs are in the queue.</source>
        <translation>Der Controller lehnt neue Jobs ab, weil seine Jobtabelle voll ist: Das Limit ist %1, und %L2 Jobs sind in der Queue.</translation>
    </message>
    <message>
        <source>The controller&apos;s table of jobs is nearly full: the limit is %1, and %L2 jobs are in the queue.</source>
        <translation>Die Jobtabelle des Controllers ist fast voll: Das Limit ist %1, und %L2 Jobs sind in der Queue.</translation>
    </message>
    <message>
        <source>Each task of an array counts as a job. An ended job still counts for %1 (MinJobAge).</source>
        <translation>Jeder Task eines Arrays zählt als Job. Ein beendeter Job zählt noch %1 lang (MinJobAge).</translation>
    </message>
    <message>
        <source>%L1 of the jobs belong to user %2.</source>
        <translation>%L1 der Jobs gehören dem Benutzer %2.</translation>
    </message>
    <message>
        <source>The file has %1=%2, but the controller uses %3.</source>
        <translation>Die Datei hat %1=%2, der Controller verwendet aber %3.</translation>
    </message>
    <message>
        <source>%1 on the head node differs from the configuration that the controller is using.</source>
        <translation>%1 auf dem Head-Node weicht von der Konfiguration ab, die der Controller verwendet.</translation>
    </message>
    <message>
        <source>The slurm.conf on some nodes differs from the controller&apos;s</source>
        <translation>Die slurm.conf einiger Knoten weicht von der des Controllers ab</translation>
    </message>
    <message>
        <source>slurm.conf has no RealMemory for %1, so Slurm assumes 1 MiB for each node, and refuses every job that asks for memory there.</source>
        <translation>slurm.conf hat kein RealMemory für %1. Slurm geht daher von jeweils 1 MiB aus und lehnt jeden Job ab, der dort Speicher anfordert.</translation>
    </message>
    <message>
        <source>Raise bf_window=%1 in SchedulerParameters to the longest MaxTime, in minutes, and raise bf_resolution accordingly.</source>
        <translation>Erhöhen Sie bf_window=%1 in SchedulerParameters auf die längste MaxTime in Minuten und bf_resolution entsprechend.</translation>
    </message>
    <message>
        <source>Slurm keeps %1 idle for job %2, which waits for more nodes. Kept idle: %3.</source>
        <translation>Slurm hält %1 für Job %2 frei, der auf weitere Knoten wartet. Freigehalten: %3.</translation>
    </message>
    <message>
        <source>This is not a fault. Another job can start there only if its time limit ends before job %1 is due to start.</source>
        <translation>Das ist kein Fehler. Ein anderer Job kann dort nur starten, wenn sein Zeitlimit endet, bevor Job %1 an der Reihe ist.</translation>
    </message>
    <message>
        <source>Idle nodes are kept for a job that waits for more nodes</source>
        <translation>Freie Knoten werden für einen Job freigehalten, der auf weitere Knoten wartet</translation>
    </message>
    <message>
        <source>The site has a submit filter (%1), which refuses jobs with “Unspecified error” unless it sets another error. Only the controller&apos;s log shows whether the filter has refused a job.</source>
        <translation>Der Standort hat einen Submit-Filter (%1), der Jobs mit „Unspecified error“ ablehnt, sofern er keinen anderen Fehler nennt. Ob der Filter einen Job abgelehnt hat, zeigt nur das Log des Controllers.</translation>
    </message>
    <message>
        <source>(the user&apos;s default)</source>
        <translation>(Standardkonto des Benutzers)</translation>
    </message>
    <message>
        <source>The controller has no association for uid %1. It also has users whose uid it could not look up when it first loaded them.</source>
        <translation>Der Controller hat keine Assoziation für die UID %1. Er hat außerdem Benutzer, deren UID er beim ersten Laden nicht ermitteln konnte.</translation>
    </message>
    <message>
        <source>A limit of the jobs&apos; QOS or association, such as MaxSubmitJobs, makes Slurm refuse them when they are submitted.</source>
        <translation>Wegen eines Limits der QOS oder Assoziation der Jobs, etwa MaxSubmitJobs, lehnt Slurm sie schon beim Einreichen ab.</translation>
    </message>
    <message>
        <source>This error means that the site&apos;s submit filter refused a job (%1).</source>
        <translation>Dieser Fehler bedeutet, dass der Submit-Filter des Standorts einen Job abgelehnt hat (%1).</translation>
    </message>
    <message>
        <source>One of the Slurm controllers does not answer</source>
        <translation>Einer der Slurm-Controller antwortet nicht</translation>
    </message>
    <message>
        <source>Slurm names no user when it cancels a job itself, for example because a dependency can never be met.</source>
        <translation>Slurm nennt keinen Benutzer, wenn es einen Job selbst abbricht, etwa weil eine Abhängigkeit nie erfüllt werden kann.</translation>
    </message>
    <message>
        <source>The account needs AdminLevel=Admin in sacctmgr, or sudo.</source>
        <translation>Das Konto braucht AdminLevel=Admin in sacctmgr oder sudo.</translation>
    </message>
    <message>
        <source>This job has no output file, which is normal for an interactive job.</source>
        <translation>Dieser Job hat keine Ausgabedatei, wie bei interaktiven Jobs üblich.</translation>
    </message>
    <message>
        <source>This limit counts the time that running jobs have left, so shorter time limits let more jobs run.</source>
        <translation>Dieses Limit zählt die Restzeit laufender Jobs, daher können mit kürzeren Zeitlimits mehr Jobs laufen.</translation>
    </message>
    <message>
        <source>The request itself is within that limit. But Slurm counts what the job would be given, such as whole cores, whole nodes or all of a node&apos;s memory, and that amount may be over the limit.</source>
        <translation>Die Anforderung selbst liegt innerhalb dieses Limits. Slurm zählt aber, was der Job erhalten würde, etwa ganze Kerne, ganze Knoten oder den gesamten Speicher eines Knotens, und diese Menge kann über dem Limit liegen.</translation>
    </message>
    <message>
        <source>This is the default for a job that sets no time limit, from DefaultTime=%1 of partition %2.</source>
        <translation>Das ist der Standard für einen Job ohne eigenes Zeitlimit, aus DefaultTime=%1 der Partition %2.</translation>
    </message>
    <message>
        <source>This is the default for a job that sets no time limit, because partition %1 has MaxTime=%2 and no DefaultTime.</source>
        <translation>Das ist der Standard für einen Job ohne eigenes Zeitlimit, weil Partition %1 MaxTime=%2 und keine DefaultTime hat.</translation>
    </message>
    <message>
        <source>With MaxMemPerCPU=%1, the job needs %2 on each node to get its memory.</source>
        <translation>Mit MaxMemPerCPU=%1 braucht der Job %2 auf jedem Knoten, um seinen Speicher zu erhalten.</translation>
    </message>
    <message>
        <source>Jobs of partition %1 go first on the shared nodes: that partition has PriorityTier=%2, and partition %3 has %4.</source>
        <translation>Jobs der Partition %1 haben auf den gemeinsamen Knoten Vorrang: Diese Partition hat PriorityTier=%2, und Partition %3 hat %4.</translation>
    </message>
    <message>
        <source>There is room for the job now, but with SchedulerType=sched/builtin no job may start ahead of its turn. sched/backfill would allow that.</source>
        <translation>Für den Job ist jetzt Platz, aber mit SchedulerType=sched/builtin darf kein Job starten, bevor er an der Reihe ist. sched/backfill würde das erlauben.</translation>
    </message>
    <message>
        <source>Limits need accounting and AccountingStorageEnforce=limits. That setting is now %1.</source>
        <translation>Limits erfordern Accounting und AccountingStorageEnforce=limits; derzeit steht dort %1.</translation>
    </message>
    <message>
        <source>The job has Switches=%1, so it accepts nodes on more switches only after waiting for the time given there.</source>
        <translation>Der Job hat Switches=%1 und nimmt daher Knoten an mehr Switches erst nach der dort angegebenen Wartezeit an.</translation>
    </message>
    <message>
        <source>Slurm hides cloud nodes that are powered down, including nodes that failed.</source>
        <translation>Slurm verbirgt abgeschaltete Cloud-Knoten, auch die ausgefallenen.</translation>
    </message>
    <message>
        <source>keep the line&apos;s other values as they are</source>
        <translation>die übrigen Werte der Zeile unverändert lassen</translation>
    </message>
    <message>
        <source>The minimum keeps nodes up once jobs have started them, but does not start nodes itself. Before Slurm 24.05 it counts only idle nodes, so it costs more than predicted while other nodes are busy.</source>
        <translation>Das Minimum hält Knoten eingeschaltet, sobald Jobs sie gestartet haben. Von selbst startet es keine. Vor Slurm 24.05 zählt es nur freie Knoten und kostet daher mehr als vorhergesagt, solange andere belegt sind.</translation>
    </message>
    <message>
        <source>These nodes stay up regardless of the minimum, because they are excluded from power saving: %1</source>
        <translation>Diese Knoten bleiben unabhängig vom Minimum eingeschaltet, weil sie vom Energiesparmodus ausgenommen sind: %1</translation>
    </message>
    <message>
        <source>First drain the nodes that leave the partition, and let their jobs finish.</source>
        <translation>Leeren Sie zuerst die Knoten, die die Partition verlassen, und lassen Sie ihre Jobs zu Ende laufen.</translation>
    </message>
    <message>
        <source>Some data is missing: with PrivateData=%1, Slurm hides a part of the cluster from this account.</source>
        <translation>Einige Daten fehlen: Mit PrivateData=%1 verbirgt Slurm einen Teil des Clusters vor diesem Konto.</translation>
    </message>
    <message>
        <source>Some data is missing: with PrivateData=%1, Slurm hides other users&apos; finished jobs from this account.</source>
        <translation>Einige Daten fehlen: Mit PrivateData=%1 verbirgt Slurm die beendeten Jobs anderer Benutzer vor diesem Konto.</translation>
    </message>
    <message>
        <source>Some data is missing: with PrivateData=%1, Slurm hides other users&apos; jobs from this account.</source>
        <translation>Einige Daten fehlen: Mit PrivateData=%1 verbirgt Slurm die Jobs anderer Benutzer vor diesem Konto.</translation>
    </message>
    <message>
        <source>Slurm marked the account of job %1 as invalid when user %2 was not in account %3. The user is in that account now, but the mark remains.</source>
        <translation>Slurm hat das Konto von Job %1 als ungültig markiert, als Benutzer %2 nicht dem Konto %3 angehörte. Inzwischen gehört der Benutzer diesem Konto an, aber die Markierung besteht noch.</translation>
    </message>
    <message>
        <source>Set the job&apos;s account again with “scontrol update job”, so that Slurm checks it again.</source>
        <translation>Setzen Sie das Konto des Jobs mit „scontrol update job“ erneut, damit Slurm es neu prüft.</translation>
    </message>
    <message>
        <source>That limit matches none of the current defaults or maximums, so the job&apos;s script probably set it.</source>
        <translation>Dieses Limit entspricht keinem der aktuellen Standard- oder Höchstwerte, daher hat es vermutlich das Skript des Jobs gesetzt.</translation>
    </message>
    <message>
        <source>Set RebootProgram, or give a reboot command to run on each node, such as “sudo -n shutdown -r now”.</source>
        <translation>Legen Sie RebootProgram fest oder geben Sie einen Neustartbefehl an, der auf jedem Knoten ausgeführt wird, etwa „sudo -n shutdown -r now“.</translation>
    </message>
    <message>
        <source>With ReturnToService=2, if a node boots slowly, this version of Slurm would clear its drain and put it back into service unchecked.</source>
        <translation>Mit ReturnToService=2 würde diese Slurm-Version bei einem langsam startenden Knoten den Drain aufheben und ihn ungeprüft wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>Slurm cannot do this to job %1 alone, because it is a component of a heterogeneous job.</source>
        <translation>Slurm kann das nicht mit Job %1 allein tun, weil er eine Komponente eines heterogenen Jobs ist.</translation>
    </message>
    <message>
        <source>The node has fewer resources than the configuration says. Fix the hardware, or the node&apos;s line in slurm.conf, and restart slurmd.</source>
        <translation>Der Knoten hat weniger Ressourcen, als die Konfiguration angibt. Reparieren Sie die Hardware oder korrigieren Sie die Zeile des Knotens in slurm.conf, und starten Sie slurmd neu.</translation>
    </message>
    <message>
        <source>Find out from the node&apos;s system log why it rebooted, then resume the node.</source>
        <translation>Klären Sie anhand des Systemlogs, warum der Knoten neu gestartet ist, und nehmen Sie ihn dann wieder in Betrieb.</translation>
    </message>
    <message>
        <source>The prolog failed there. slurmd&apos;s log has its exit status. Fix the prolog, resume the node, and release the jobs.</source>
        <translation>Der Prolog ist dort fehlgeschlagen. Das Protokoll von slurmd nennt seinen Exit-Status. Korrigieren Sie den Prolog, nehmen Sie den Knoten wieder in Betrieb und geben Sie die Jobs frei.</translation>
    </message>
    <message>
        <source>The epilog failed there. slurmd&apos;s log has its exit status. Fix the epilog, and resume the node.</source>
        <translation>Der Epilog ist dort fehlgeschlagen. Das Protokoll von slurmd nennt seinen Exit-Status. Korrigieren Sie den Epilog und nehmen Sie den Knoten wieder in Betrieb.</translation>
    </message>
    <message>
        <source>A job&apos;s process could not be killed, often because of a hung file system. Look for blocked processes, or reboot the node.</source>
        <translation>Ein Prozess eines Jobs ließ sich nicht beenden, oft wegen eines hängenden Dateisystems. Suchen Sie nach blockierten Prozessen oder starten Sie den Knoten neu.</translation>
    </message>
    <message>
        <source>slurmd still had a job with the same id. Check slurmd&apos;s spool folder and the node&apos;s clock, and restart slurmd.</source>
        <translation>slurmd hatte noch einen Job mit derselben ID. Prüfen Sie den Spool-Ordner von slurmd und die Uhr des Knotens, und starten Sie slurmd neu.</translation>
    </message>
    <message>
        <source>The node did not boot in time. Check ResumeProgram and ResumeTimeout.</source>
        <translation>Der Knoten hat nicht rechtzeitig gebootet. Prüfen Sie ResumeProgram und ResumeTimeout.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>Nach Partition</translation>
    </message>
    <message>
        <source>Drain N&amp;odes…</source>
        <translation>Kn&amp;oten leeren…</translation>
    </message>
    <message>
        <source>Resume &amp;Nodes…</source>
        <translation>K&amp;noten fortsetzen…</translation>
    </message>
    <message>
        <source>Fair share has no effect on priorities here. See PriorityType and PriorityWeightFairShare in slurm.conf.</source>
        <translation>Fairshare wirkt sich hier nicht auf die Prioritäten aus. Siehe PriorityType und PriorityWeightFairShare in slurm.conf.</translation>
    </message>
    <message>
        <source>Slurm does not measure what jobs use here. To change that, set JobAcctGatherType in slurm.conf.</source>
        <translation>Slurm misst hier nicht, was Jobs verbrauchen. Um das zu ändern, setzen Sie JobAcctGatherType in slurm.conf.</translation>
    </message>
    <message>
        <source>The accounting does not record GPUs. To change that, add gres/gpu to AccountingStorageTRES in slurm.conf.</source>
        <translation>Das Accounting erfasst keine GPUs. Um das zu ändern, ergänzen Sie AccountingStorageTRES in slurm.conf um gres/gpu.</translation>
    </message>
    <message>
        <source>sstat gave no figures for the jobs %1. It answers only root, the Slurm user and a job&apos;s owner.</source>
        <translation>sstat hat für die Jobs %1 keine Werte geliefert. Es antwortet nur root, dem Slurm-Benutzer und dem Eigentümer eines Jobs.</translation>
    </message>
    <message>
        <source>Only the %1 largest running jobs were sampled.</source>
        <translation>Nur die %1 größten laufenden Jobs wurden gemessen.</translation>
    </message>
    <message>
        <source>%1 is not a valid regular expression: %2.</source>
        <translation>%1 ist kein gültiger regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>Filters have no operator “%1”.</source>
        <translation>Filter kennen keinen Operator „%1“.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Restore the cluster&apos;s autoscaling settings first.</source>
        <translation>Stellen Sie zuerst die Autoscaling-Einstellungen des Clusters wieder her.</translation>
    </message>
    <message>
        <source>These queue instances stay disabled, because their hosts were taken offline one by one: %1. To enable them, bring those hosts online.</source>
        <translation>Diese Queue-Instanzen bleiben deaktiviert, weil ihre Hosts einzeln offline genommen wurden: %1. Um sie zu aktivieren, bringen Sie diese Hosts online.</translation>
    </message>
    <message>
        <source>Somebody else disabled these queue instances, and Grid Engine does not store a reason: %1. Check that none of their hosts is meant to stay offline.</source>
        <translation>Jemand anderes hat diese Queue-Instanzen deaktiviert, und Grid Engine speichert keinen Grund: %1. Prüfen Sie, ob einer ihrer Hosts offline bleiben soll.</translation>
    </message>
    <message>
        <source>These queue instances stay disabled until their closed queue is opened: %1</source>
        <translation>Diese Queue-Instanzen bleiben deaktiviert, bis ihre geschlossene Queue geöffnet wird: %1</translation>
    </message>
    <message>
        <source>These queue instances stay disabled, because somebody else disabled them: %1. To enable them too, bring the host online once more.</source>
        <translation>Diese Queue-Instanzen bleiben deaktiviert, weil jemand anderes sie deaktiviert hat: %1. Um auch sie zu aktivieren, schalten Sie den Host noch einmal online.</translation>
    </message>
    <message>
        <source>Undo operation %1 to reverse the changes that can be reversed.</source>
        <translation>Machen Sie Vorgang %1 rückgängig, um die umkehrbaren Änderungen zurückzunehmen.</translation>
    </message>
    <message>
        <source>%1 may have been changed. Recover operation %2 to check, and to put back what was changed.</source>
        <translation>Möglicherweise geändert: %1. Die Wiederherstellung nach Vorgang %2 prüft das und setzt Geändertes zurück.</translation>
    </message>
    <message>
        <source>%1 did not reach the required state within %2, so this was not done:
%3</source>
        <translation>%1: Der nötige Zustand wurde nicht innerhalb von %2 erreicht, daher wurde Folgendes nicht ausgeführt:
%3</translation>
    </message>
    <message>
        <source>The earlier steps remain in effect. Check what else is running there.</source>
        <translation>Die Schritte davor bleiben wirksam. Prüfen Sie, was dort sonst noch läuft.</translation>
    </message>
    <message>
        <source>%1 is offline, perhaps because somebody wants to keep it as it is: %2</source>
        <translation>%1 ist offline und soll vielleicht unverändert erhalten bleiben: %2</translation>
    </message>
    <message>
        <source>These nodes stay offline afterwards, so that no job is sent to a machine that is gone: %1. If a new instance takes the name of such a node, bring the node online.</source>
        <translation>Diese Knoten bleiben danach offline, damit kein Job an eine Maschine geht, die es nicht mehr gibt: %1. Erhält eine neue Instanz den Namen eines solchen Knotens, nehmen Sie den Knoten online.</translation>
    </message>
    <message>
        <source>No node matches %1, so nothing can be drained. The scheduler runs no job there, but any other work there will be ended.</source>
        <translation>Zu %1 passt kein Knoten, daher kann nichts geleert werden. Dort läuft kein Job des Schedulers, aber jede andere Arbeit dort wird beendet.</translation>
    </message>
    <message>
        <source>Undo restores the group&apos;s capacity with new instances. Data on the retired instances is lost.</source>
        <translation>Beim Rückgängigmachen erhält die Gruppe ihre Kapazität mit neuen Instanzen zurück. Die Daten auf den stillgelegten Instanzen gehen verloren.</translation>
    </message>
    <message>
        <source>Group %1 uses weighted capacity, so ClusterDeck cannot predict which instances a smaller size would terminate.</source>
        <translation>Gruppe %1 verwendet gewichtete Kapazität. ClusterDeck kann daher nicht vorhersagen, welche Instanzen eine Verkleinerung beenden würde.</translation>
    </message>
    <message>
        <source>New instances are launched, and cost money from then on. Undo retires the same number of idle instances.</source>
        <translation>Neue Instanzen werden gestartet und kosten ab dann Geld. Beim Rückgängigmachen werden ebenso viele freie Instanzen stillgelegt.</translation>
    </message>
    <message>
        <source>Group %1 has changed since the operation. Reversing the operation would leave the group with %2.</source>
        <translation>Gruppe %1 hat sich seit dem Vorgang geändert. Nach der Rücknahme des Vorgangs stünde die Gruppe bei: %2.</translation>
    </message>
    <message>
        <source>Try again after the request has been carried out. After %1, the request counts as lost.</source>
        <translation>Versuchen Sie es erneut, sobald die Anforderung ausgeführt wurde. Nach %1 gilt die Anforderung als verloren.</translation>
    </message>
    <message>
        <source>The desired capacity is left alone, because it has changed since the operation, as is normal with an autoscaler: %1</source>
        <translation>Die Sollkapazität wird nicht angetastet, weil sie sich seit dem Vorgang geändert hat, was mit einem Autoscaler normal ist: %1</translation>
    </message>
    <message>
        <source>The drain&apos;s timer would have run out by now, so these nodes end up online: %1</source>
        <translation>Der Timer der Sperrung wäre inzwischen abgelaufen, daher sind diese Knoten am Ende online: %1</translation>
    </message>
    <message>
        <source>These nodes stopped responding while offline, so they stay down, as the scheduler would leave them: %1</source>
        <translation>Diese Knoten haben offline aufgehört zu antworten und bleiben daher als ausgefallen markiert, wie es auch der Scheduler täte: %1</translation>
    </message>
    <message>
        <source>Operation %1 is not in the state “interrupted”.</source>
        <translation>Vorgang %1 ist nicht im Zustand „unterbrochen“.</translation>
    </message>
    <message>
        <source>Another process has worked on operation %1 in the meantime.</source>
        <translation>Ein anderer Prozess hat Vorgang %1 inzwischen bearbeitet.</translation>
    </message>
    <message>
        <source>Recover the operation again, to reverse that command too.</source>
        <translation>Starten Sie die Wiederherstellung des Vorgangs noch einmal, um auch diesen Befehl zurückzunehmen.</translation>
    </message>
    <message>
        <source>Let the queues accept jobs</source>
        <translation>Die Queues Jobs annehmen lassen</translation>
    </message>
    <message>
        <source>Stop the queues from accepting jobs; running jobs continue</source>
        <translation>Die Queues keine Jobs mehr annehmen lassen; laufende Jobs laufen weiter</translation>
    </message>
    <message>
        <source>Alerts are sent only while “collect” runs, or by the timer. To install the timer: clusterdeck-cli report schedule install</source>
        <translation>Alarme werden nur gesendet, solange „collect“ läuft, oder durch den Timer. So installieren Sie den Timer: clusterdeck-cli report schedule install</translation>
    </message>
    <message>
        <source>Added alert %1. To try it: clusterdeck-cli alert test %1</source>
        <translation>Alarm %1 hinzugefügt. Zum Testen: clusterdeck-cli alert test %1</translation>
    </message>
    <message>
        <source>There is no alert %1.</source>
        <translation>Es gibt keinen Alarm %1.</translation>
    </message>
    <message>
        <source>FORM</source>
        <translation>FORMAT</translation>
    </message>
    <message>
        <source>SEVERITY</source>
        <translation>SCHWEREGRAD</translation>
    </message>
    <message>
        <source>LAST MESSAGE</source>
        <translation>LETZTE MELDUNG</translation>
    </message>
    <message>
        <source>No alert is set up.</source>
        <translation>Es ist kein Alarm eingerichtet.</translation>
    </message>
    <message>
        <source>Add one with “alert add”.</source>
        <translation>Fügen Sie mit „alert add“ einen hinzu.</translation>
    </message>
    <message>
        <source>Sent a test to %1.</source>
        <translation>Test an %1 gesendet.</translation>
    </message>
    <message>
        <source>Alert %1: %2</source>
        <translation>Alarm %1: %2</translation>
    </message>
    <message>
        <source>Give the id of the alert, as “alert list” shows it.</source>
        <translation>Geben Sie die ID des Alarms an, wie „alert list“ sie zeigt.</translation>
    </message>
    <message>
        <source>Removed alert %1.</source>
        <translation>Alarm %1 entfernt.</translation>
    </message>
    <message>
        <source>Be told of faults by mail or by webhook</source>
        <translation>Störungen per Mail oder Webhook melden lassen</translation>
    </message>
    <message>
        <source>Say where a cluster&apos;s alerts go</source>
        <translation>Festlegen, wohin die Alarme eines Clusters gehen</translation>
    </message>
    <message>
        <source>Whom to mail</source>
        <translation>Empfänger der Mail</translation>
    </message>
    <message>
        <source>Where to post; - reads the address from standard input</source>
        <translation>Zieladresse; - liest die Adresse von der Standardeingabe</translation>
    </message>
    <message>
        <source>Of the webhook; chosen by its host unless given</source>
        <translation>Format des Webhooks; ohne Angabe nach seinem Host gewählt</translation>
    </message>
    <message>
        <source>Send warnings too, and not only faults</source>
        <translation>Auch Warnungen senden, nicht nur Störungen</translation>
    </message>
    <message>
        <source>List the alerts, and how their last messages went</source>
        <translation>Die Alarme und das Ergebnis ihrer letzten Meldungen auflisten</translation>
    </message>
    <message>
        <source>Send a test message</source>
        <translation>Eine Testmeldung senden</translation>
    </message>
    <message>
        <source>Remove an alert</source>
        <translation>Einen Alarm entfernen</translation>
    </message>
    <message>
        <source>As “alert list” shows it</source>
        <translation>Wie von „alert list“ angezeigt</translation>
    </message>
    <message>
        <source>That is the current setting.</source>
        <translation>Das ist die aktuelle Einstellung.</translation>
    </message>
    <message>
        <source>Find the cheapest setting at which 95% of jobs wait at most this long (10m)</source>
        <translation>Die günstigste Einstellung finden, bei der 95 % der Jobs höchstens so lange warten (10m)</translation>
    </message>
    <message>
        <source>Find the setting with the shortest waits that costs at most this much in 30 days</source>
        <translation>Die Einstellung mit den kürzesten Wartezeiten finden, die in 30 Tagen höchstens so viel kostet</translation>
    </message>
    <message>
        <source>The price of one node for an hour; without a price, costs are shown in node-hours</source>
        <translation>Der Preis je Knoten und Stunde; ohne Preis werden Kosten in Knotenstunden angegeben</translation>
    </message>
    <message>
        <source>The time from requesting a node until it can start a job (3m)</source>
        <translation>Die Zeit von der Anforderung eines Knotens, bis er einen Job starten kann (3m)</translation>
    </message>
    <message>
        <source>How many days of history to replay (30)</source>
        <translation>Wie viele Tage des Verlaufs nachgespielt werden (30)</translation>
    </message>
    <message>
        <source>The queues whose jobs the group runs (default: the queues of its nodes)</source>
        <translation>Die Queues, deren Jobs die Gruppe ausführt (Standard: die Queues ihrer Knoten)</translation>
    </message>
    <message>
        <source>Cores per node (default: as on the group&apos;s nodes)</source>
        <translation>Kerne je Knoten (Standard: wie auf den Knoten der Gruppe)</translation>
    </message>
    <message>
        <source>Show or change the settings for reaching the groups; an empty value clears a setting</source>
        <translation>Die Einstellungen für den Zugang zu den Gruppen anzeigen oder ändern; ein leerer Wert löscht eine Einstellung</translation>
    </message>
    <message>
        <source>The AWS region; without a region, the aws command is never run</source>
        <translation>Die AWS-Region; ohne Region wird der Befehl aws nie ausgeführt</translation>
    </message>
    <message>
        <source>An endpoint to use instead of the region&apos;s default</source>
        <translation>Ein Endpunkt anstelle des Standard-Endpunkts der Region</translation>
    </message>
    <message>
        <source>The groups that belong to this cluster (default: all groups in the region)</source>
        <translation>Die Gruppen, die zu diesem Cluster gehören (Standard: alle Gruppen der Region)</translation>
    </message>
    <message>
        <source>The path of the autoscaler&apos;s log on the head node</source>
        <translation>Der Pfad des Autoscaler-Logs auf dem Head-Node</translation>
    </message>
    <message>
        <source>The price of one node for an hour</source>
        <translation>Der Preis je Knoten und Stunde</translation>
    </message>
    <message>
        <source>Shown beside costs, such as EUR</source>
        <translation>Steht neben Kosten, etwa EUR</translation>
    </message>
    <message>
        <source>The number of nodes wanted now; a lower number retires idle nodes</source>
        <translation>Die jetzt gewünschte Knotenzahl; eine kleinere Zahl legt freie Knoten still</translation>
    </message>
    <message>
        <source>How long a node may be idle before it is retired</source>
        <translation>Wie lange ein Knoten frei sein darf, bevor er stillgelegt wird</translation>
    </message>
    <message>
        <source>--launched goes with --log. A group reports its own launch times.</source>
        <translation>--launched gehört zu --log. Eine Gruppe nennt ihre Startzeiten selbst.</translation>
    </message>
    <message>
        <source>To see when a node will be retired, add its launch time: --launched %1=HH:MM:SS</source>
        <translation>Um zu sehen, wann ein Knoten stillgelegt wird, ergänzen Sie seine Startzeit: --launched %1=HH:MM:SS</translation>
    </message>
    <message>
        <source>Leave out --nodes to treat all nodes as suspects.</source>
        <translation>Ohne --nodes gelten alle Knoten als verdächtig.</translation>
    </message>
    <message>
        <source>The text for --figure is empty.</source>
        <translation>Der Text für --figure ist leer.</translation>
    </message>
    <message>
        <source>--pairs takes no node offline, so it cannot be combined with --repeat, --max-offline, --wait-empty or --keep-culprits-offline.</source>
        <translation>--pairs nimmt keinen Knoten offline und passt daher nicht zu --repeat, --max-offline, --wait-empty oder --keep-culprits-offline.</translation>
    </message>
    <message>
        <source>The “health” command is quicker than a search, changes nothing, and often finds the bad node.</source>
        <translation>Der Befehl „health“ ist schneller als eine Suche, ändert nichts und findet oft den defekten Knoten.</translation>
    </message>
    <message>
        <source>Probe with a command on the head node; exit status 0: healthy, 125: cannot tell, 126 or 127: abort, any other: symptom</source>
        <translation>Probe mit einem Befehl auf dem Head-Node; Exit-Status 0: gesund, 125: unklar, 126 oder 127: Abbruch, sonst: Symptom</translation>
    </message>
    <message>
        <source>each: run on every suspect (default); once: run once, in a job that holds all suspects; anywhere: let the scheduler choose</source>
        <translation>each: auf jedem verdächtigen Knoten ausführen (Standard); once: einmal, in einem Job, der alle verdächtigen Knoten belegt; anywhere: der Scheduler wählt</translation>
    </message>
    <message>
        <source>How long the sweep may take to get its cores (30s)</source>
        <translation>Wie lange der Sweep brauchen darf, um seine Kerne zu erhalten (30s)</translation>
    </message>
    <message>
        <source>A probe that takes longer than this counts as “cannot tell” (10m)</source>
        <translation>Eine Probe, die länger dauert, gilt als „unklar“ (10m)</translation>
    </message>
    <message>
        <source>The most nodes to take offline at once; half the suspects unless given</source>
        <translation>Höchstzahl der Knoten, die gleichzeitig offline sind; ohne Angabe die Hälfte der verdächtigen</translation>
    </message>
    <message>
        <source>Leave the bad nodes offline at the end</source>
        <translation>Die defekten Knoten am Ende offline lassen</translation>
    </message>
    <message>
        <source>A lower figure is better, as for a latency</source>
        <translation>Ein niedrigerer Messwert ist besser, etwa bei einer Latenz</translation>
    </message>
    <message>
        <source>The figure or the run time in seconds of a good pair, to use instead of the median</source>
        <translation>Messwert oder Laufzeit in Sekunden eines guten Paars, anstelle des Medians</translation>
    </message>
    <message>
        <source>The practice cluster has been reset. Its fault is now on a different node.</source>
        <translation>Der Übungscluster wurde zurückgesetzt. Sein Defekt liegt nun auf einem anderen Knoten.</translation>
    </message>
    <message>
        <source>Do not ask before deleting the cluster&apos;s history</source>
        <translation>Vor dem Löschen des Verlaufs des Clusters nicht nachfragen</translation>
    </message>
    <message>
        <source>Record the cluster and send its alerts, without a window</source>
        <translation>Den Cluster aufzeichnen und seine Alarme senden, ohne Fenster</translation>
    </message>
    <message>
        <source>The time between polls; 1m unless given</source>
        <translation>Die Zeit zwischen Abfragen; ohne Angabe 1m</translation>
    </message>
    <message>
        <source>Keep the cluster&apos;s figures in this file, for node_exporter</source>
        <translation>Die Kennzahlen des Clusters in dieser Datei bereithalten, für node_exporter</translation>
    </message>
    <message>
        <source>KEY or KEY=VALUE; for a partition or node line, put PartitionName=NAME or NodeName=HOSTLIST first</source>
        <translation>KEY oder KEY=VALUE; für eine Partitions- oder Knotenzeile zuerst PartitionName=NAME oder NodeName=HOSTLIST</translation>
    </message>
    <message>
        <source>KEY=VALUE; edits after PartitionName=NAME or NodeName=HOSTLIST apply to that line</source>
        <translation>KEY=VALUE; Änderungen nach PartitionName=NAME oder NodeName=HOSTLIST gelten für diese Zeile</translation>
    </message>
    <message>
        <source>The SSH port; 0 uses the port from the SSH configuration</source>
        <translation>Der SSH-Port; 0 verwendet den Port aus der SSH-Konfiguration</translation>
    </message>
    <message>
        <source>The key&apos;s certificate; not needed if it is beside the key as KEY-cert.pub</source>
        <translation>Das Zertifikat des Schlüssels; nicht nötig, wenn es als KEY-cert.pub neben dem Schlüssel liegt</translation>
    </message>
    <message>
        <source>Do not fail over to another head node</source>
        <translation>Nicht auf einen anderen Head-Node ausweichen</translation>
    </message>
    <message>
        <source>Done and verified, as operation %1.</source>
        <translation>Ausgeführt und nachgeprüft, als Vorgang %1.</translation>
    </message>
    <message>
        <source>Done and verified. To reverse it: clusterdeck-cli undo %1</source>
        <translation>Ausgeführt und nachgeprüft. Rückgängig machen: clusterdeck-cli undo %1</translation>
    </message>
    <message>
        <source>To end a process: clusterdeck-cli deferral fix -c %1 --end PROCESS</source>
        <translation>Um einen Prozess zu beenden: clusterdeck-cli deferral fix -c %1 --end PROCESS</translation>
    </message>
    <message>
        <source>“%1” is not of the form NODE:PID. “deferral strays” lists processes in that form.</source>
        <translation>„%1“ hat nicht die Form NODE:PID. „deferral strays“ listet Prozesse in dieser Form auf.</translation>
    </message>
    <message>
        <source>The log&apos;s path on the head node (default: where Moab writes it)</source>
        <translation>Pfad des Logs auf dem Head-Node (Standard: wo Moab es schreibt)</translation>
    </message>
    <message>
        <source>Search these nodes, whatever their load</source>
        <translation>Diese Knoten durchsuchen, unabhängig von ihrer Last</translation>
    </message>
    <message>
        <source>This snapshot was taken at %1.</source>
        <translation>Zeitpunkt dieses Snapshots: %1.</translation>
    </message>
    <message>
        <source>This diagnosis was made at %1.</source>
        <translation>Zeitpunkt dieser Diagnose: %1.</translation>
    </message>
    <message>
        <source>Give one or two jobs. With --nice, give only one job.</source>
        <translation>Geben Sie einen oder zwei Jobs an, mit --nice nur einen Job.</translation>
    </message>
    <message>
        <source>Print and exit as a Nagios plug-in: 0 OK, 1 warning, 2 critical, 3 unknown</source>
        <translation>Ausgabe und Exit-Code wie bei einem Nagios-Plug-in: 0 OK, 1 Warnung, 2 kritisch, 3 unbekannt</translation>
    </message>
    <message>
        <source>Hide a finding, or all findings of a rule, from now on</source>
        <translation>Einen Befund oder alle Befunde einer Regel künftig ausblenden</translation>
    </message>
    <message>
        <source>Show a muted finding or rule again</source>
        <translation>Einen ausgeblendeten Befund oder eine ausgeblendete Regel wieder anzeigen</translation>
    </message>
    <message>
        <source>Show the queue&apos;s order with CPUs counted instead of job size</source>
        <translation>Die Reihenfolge der Warteschlange anzeigen, wenn CPUs statt der Jobgröße zählen</translation>
    </message>
    <message>
        <source>--all skips these jobs. To clear them, give their ids.</source>
        <translation>--all lässt diese Jobs aus. Um sie zurückzusetzen, geben Sie ihre IDs an.</translation>
    </message>
    <message>
        <source>Everything in error; “clear” still skips jobs that must be named explicitly</source>
        <translation>Alles im Fehlerzustand; „clear“ lässt dennoch Jobs aus, die ausdrücklich genannt werden müssen</translation>
    </message>
    <message>
        <source>Group the errors by cause, and check whether each cause still exists</source>
        <translation>Die Fehler nach Ursache gruppieren und prüfen, ob die jeweilige Ursache noch besteht</translation>
    </message>
    <message>
        <source>Clear the errors, and watch whether they return</source>
        <translation>Die Fehler zurücksetzen und beobachten, ob sie wiederkehren</translation>
    </message>
    <message>
        <source>Check the result once, without waiting</source>
        <translation>Das Ergebnis einmal prüfen, ohne zu warten</translation>
    </message>
    <message>
        <source>This account must be able to log in to the nodes from the head node without a password or other prompt.</source>
        <translation>Dieses Konto muss sich vom Head-Node aus ohne Passwort oder andere Rückfrage an den Knoten anmelden können.</translation>
    </message>
    <message>
        <source>Save a command as a check, with the result expected from a healthy node</source>
        <translation>Einen Befehl als Prüfung speichern, samt dem erwarteten Ergebnis eines gesunden Knotens</translation>
    </message>
    <message>
        <source>The shell command to run on each node</source>
        <translation>Der Shell-Befehl, der auf jedem Knoten ausgeführt wird</translation>
    </message>
    <message>
        <source>The timeout for each node (1m)</source>
        <translation>Der Timeout je Knoten (1m)</translation>
    </message>
    <message>
        <source>KEY=VALUE, where KEY is a key of sacctmgr or a complex; the value “none” removes a limit</source>
        <translation>KEY=VALUE, wobei KEY ein Schlüssel von sacctmgr oder ein Complex ist; der Wert „none“ hebt ein Limit auf</translation>
    </message>
    <message>
        <source>Only rows that match this search, written as in the console, such as: queue=gpu -state=down cores&gt;4</source>
        <translation>Nur Zeilen, die zu dieser Suche passen, geschrieben wie in der Konsole, etwa: queue=gpu -state=down cores&gt;4</translation>
    </message>
    <message>
        <source>List the jobs that have ended instead</source>
        <translation>Stattdessen die beendeten Jobs auflisten</translation>
    </message>
    <message>
        <source>The time zone of the log file, such as Europe/London (default: this computer&apos;s)</source>
        <translation>Die Zeitzone der Logdatei, etwa Europe/London (Standard: die dieses Computers)</translation>
    </message>
    <message>
        <source>--time-zone goes with --log. A head node reports its own time zone.</source>
        <translation>--time-zone gehört zu --log. Ein Head-Node meldet seine Zeitzone selbst.</translation>
    </message>
    <message>
        <source>Show the controller&apos;s log lines about this node, and the end of the node&apos;s own log</source>
        <translation>Die Logzeilen des Controllers zu diesem Knoten und das Ende des Logs des Knotens anzeigen</translation>
    </message>
    <message>
        <source>Show the log lines about this job, from the controller and from the job&apos;s first node</source>
        <translation>Die Logzeilen zu diesem Job anzeigen, vom Controller und vom ersten Knoten des Jobs</translation>
    </message>
    <message>
        <source>The command to run with sh on each node</source>
        <translation>Der Befehl, der auf jedem Knoten mit sh ausgeführt wird</translation>
    </message>
    <message>
        <source>The timeout on each node; 1m unless given</source>
        <translation>Der Timeout auf jedem Knoten; ohne Angabe 1m</translation>
    </message>
    <message>
        <source>Run on this many nodes at a time, and stop after a batch in which the command fails</source>
        <translation>Auf so vielen Knoten gleichzeitig ausführen und nach einem Durchgang anhalten, in dem der Befehl fehlschlägt</translation>
    </message>
    <message>
        <source>Nothing is recorded for a node named “%1”.</source>
        <translation>Zu einem Knoten namens „%1“ ist nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>Compare with this time instead of the latest observation</source>
        <translation>Mit diesem Zeitpunkt statt mit der letzten Beobachtung vergleichen</translation>
    </message>
    <message>
        <source>Do not ask before deleting older records</source>
        <translation>Vor dem Löschen älterer Aufzeichnungen nicht nachfragen</translation>
    </message>
    <message>
        <source>A date, a time, or 30d for that long ago; %1 unless given</source>
        <translation>Ein Datum, eine Uhrzeit oder 30d für „vor 30 Tagen“; ohne Angabe %1</translation>
    </message>
    <message>
        <source>A date includes that whole day; now unless given</source>
        <translation>Ein Datum schließt den ganzen Tag ein; ohne Angabe jetzt</translation>
    </message>
    <message>
        <source>The period must begin in the past, and before it ends.</source>
        <translation>Der Zeitraum muss in der Vergangenheit und vor seinem Ende beginnen.</translation>
    </message>
    <message>
        <source>A command to run with sh on each node, once the node has no jobs</source>
        <translation>Ein Befehl, der auf jedem Knoten mit sh ausgeführt wird, sobald der Knoten keine Jobs mehr hat</translation>
    </message>
    <message>
        <source>The timeout for that command; 30m unless given</source>
        <translation>Der Timeout für diesen Befehl; ohne Angabe 30m</translation>
    </message>
    <message>
        <source>A command that reboots a node, run with sh instead of the scheduler&apos;s own reboot</source>
        <translation>Ein Befehl, der einen Knoten neu startet; wird mit sh anstelle des Neustarts durch den Scheduler ausgeführt</translation>
    </message>
    <message>
        <source>How long to wait for a node to come back; 20m unless given</source>
        <translation>Wie lange auf die Rückkehr eines Knotens gewartet wird; ohne Angabe 20m</translation>
    </message>
    <message>
        <source>How long a node may then take to pass the health check; 2m unless given</source>
        <translation>Wie lange ein Knoten danach brauchen darf, um die Zustandsprüfung zu bestehen; ohne Angabe 2m</translation>
    </message>
    <message>
        <source>Continue a rolling reboot that stopped early, with its original settings</source>
        <translation>Einen vorzeitig gestoppten rollierenden Neustart mit seinen ursprünglichen Einstellungen fortsetzen</translation>
    </message>
    <message>
        <source>Restored and verified.</source>
        <translation>Wiederhergestellt und nachgeprüft.</translation>
    </message>
    <message>
        <source>To handle drains made from another workstation, give -c NAME and leave out --resume.</source>
        <translation>Um Leerungen eines anderen Arbeitsplatzes zu behandeln, geben Sie -c NAME an und lassen Sie --resume weg.</translation>
    </message>
    <message>
        <source>This drain was meant to stay. To end it anyway, add: --operation %1</source>
        <translation>Diese Leerung sollte bestehen bleiben. Um sie dennoch aufzuheben, ergänzen Sie: --operation %1</translation>
    </message>
    <message>
        <source>No node is kept offline by a bisection from another workstation.</source>
        <translation>Keine Bisektion eines anderen Arbeitsplatzes hält einen Knoten offline.</translation>
    </message>
    <message>
        <source>Reverse the changes that interrupted operations left behind</source>
        <translation>Die Änderungen zurücknehmen, die unterbrochene Vorgänge hinterlassen haben</translation>
    </message>
    <message>
        <source>Continue an interrupted bisection or rolling reboot instead</source>
        <translation>Stattdessen eine unterbrochene Bisektion oder einen unterbrochenen rollierenden Neustart fortsetzen</translation>
    </message>
    <message>
        <source>List drains made from other workstations, and end the drains left by bisections</source>
        <translation>Leerungen anderer Arbeitsplätze auflisten und die von Bisektionen hinterlassenen Leerungen aufheben</translation>
    </message>
    <message>
        <source>End the drains of this operation from another workstation instead</source>
        <translation>Stattdessen die Leerungen dieses Vorgangs eines anderen Arbeitsplatzes aufheben</translation>
    </message>
    <message>
        <source>The server&apos;s port, if it is not the standard port</source>
        <translation>Der Port des Servers, falls es nicht der Standardport ist</translation>
    </message>
    <message>
        <source>Read the password from this file each time it is needed</source>
        <translation>Das Passwort bei jeder Verwendung aus dieser Datei lesen</translation>
    </message>
    <message>
        <source>Also send the file there</source>
        <translation>Die Datei auch dorthin senden</translation>
    </message>
    <message>
        <source>A time zone to use instead of this computer&apos;s</source>
        <translation>Eine Zeitzone anstelle der Zeitzone dieses Computers</translation>
    </message>
    <message>
        <source>How often, which is also the period that the report covers</source>
        <translation>Wie oft; zugleich der Zeitraum, den der Bericht abdeckt</translation>
    </message>
    <message>
        <source>The weekday, such as fri, or the day of the month, such as 15; the first day unless given</source>
        <translation>Der Wochentag, etwa fri, oder der Tag des Monats, etwa 15; ohne Angabe der erste Tag</translation>
    </message>
    <message>
        <source>The folder to save the report in</source>
        <translation>Der Ordner, in dem der Bericht gespeichert wird</translation>
    </message>
    <message>
        <source>Or the addresses to mail the report to</source>
        <translation>Oder die Adressen, an die der Bericht gesendet wird</translation>
    </message>
    <message>
        <source>Deliver reports automatically on a schedule</source>
        <translation>Berichte automatisch nach Zeitplan zustellen</translation>
    </message>
    <message>
        <source>Change a schedule; what you do not name stays as it is</source>
        <translation>Einen Zeitplan ändern; was Sie nicht angeben, bleibt unverändert</translation>
    </message>
    <message>
        <source>The schedule&apos;s id, as “list” shows it</source>
        <translation>Die ID des Zeitplans, wie „list“ sie anzeigt</translation>
    </message>
    <message>
        <source>Another kind of report</source>
        <translation>Eine andere Art von Bericht</translation>
    </message>
    <message>
        <source>List the schedules, with the result of their last run</source>
        <translation>Die Zeitpläne mit dem Ergebnis ihres letzten Laufs auflisten</translation>
    </message>
    <message>
        <source>Deliver a schedule&apos;s report now, as a test</source>
        <translation>Den Bericht eines Zeitplans jetzt zum Test zustellen</translation>
    </message>
    <message>
        <source>Test whether each cluster&apos;s login works unattended</source>
        <translation>Testen, ob die Anmeldung an jedem Cluster unbeaufsichtigt funktioniert</translation>
    </message>
    <message>
        <source>Install a system timer that calls “run” every 5 minutes</source>
        <translation>Einen System-Timer installieren, der alle 5 Minuten „run“ aufruft</translation>
    </message>
    <message>
        <source>To clear the error state, add --clear-errors to “thresholds set”.</source>
        <translation>Um den Fehlerzustand zurückzusetzen, ergänzen Sie --clear-errors bei „thresholds set“.</translation>
    </message>
    <message>
        <source>Show the thresholds with a suggestion, or preview edits</source>
        <translation>Die Schwellwerte mit einem Vorschlag anzeigen oder Änderungen vorab ansehen</translation>
    </message>
    <message>
        <source>--running takes no period.</source>
        <translation>Mit --running lässt sich kein Zeitraum angeben.</translation>
    </message>
    <message>
        <source>Only what this search finds</source>
        <translation>Nur, was diese Suche findet</translation>
    </message>
    <message>
        <source>List the accounts and users, with their shares, limits and jobs</source>
        <translation>Die Accounts und Benutzer mit ihren Anteilen, Limits und Jobs auflisten</translation>
    </message>
    <message>
        <source>List the GPUs, and the job that holds each</source>
        <translation>Die GPUs und den jeweils belegenden Job auflisten</translation>
    </message>
    <message>
        <source>Only on these nodes</source>
        <translation>Nur auf diesen Knoten</translation>
    </message>
    <message>
        <source>Compare what jobs asked for with what they used</source>
        <translation>Anforderung und Verbrauch von Jobs vergleichen</translation>
    </message>
    <message>
        <source>user unless given</source>
        <translation>Ohne Angabe user</translation>
    </message>
    <message>
        <source>Sample the running jobs, in place of those that have ended</source>
        <translation>Die laufenden Jobs messen statt der beendeten</translation>
    </message>
    <message>
        <source>List the scheduler&apos;s whole configuration</source>
        <translation>Die gesamte Konfiguration des Schedulers auflisten</translation>
    </message>
    <message>
        <source>The log&apos;s last line was written at %1.</source>
        <translation>Zeitpunkt der letzten Zeile des Logs: %1.</translation>
    </message>
    <message>
        <source>No node is idle, and ClusterDeck found nothing that would keep a group from growing.</source>
        <translation>Kein Knoten ist frei, und ClusterDeck hat nichts gefunden, was eine Gruppe am Wachsen hindern würde.</translation>
    </message>
    <message>
        <source>%1 is at its maximum of %2, and more nodes are needed.</source>
        <translation>%1 hat das Maximum von %2 erreicht, und es werden mehr Knoten gebraucht.</translation>
    </message>
    <message>
        <source>An autoscaler that finds a group through its nodes forgets the group when the last node is gone. Set the desired capacity to 1 to start the group again, and the minimum to 1 to prevent this.</source>
        <translation>Ein Autoscaler, der eine Gruppe über ihre Knoten findet, vergisst die Gruppe, wenn der letzte Knoten weg ist. Setzen Sie die Sollkapazität auf 1, um die Gruppe wieder zu starten, und das Minimum auf 1, um das zu verhindern.</translation>
    </message>
    <message>
        <source>The group has no node, so ClusterDeck cannot tell whether these jobs would run in this group.</source>
        <translation>Die Gruppe hat keinen Knoten. ClusterDeck kann daher nicht erkennen, ob diese Jobs in dieser Gruppe laufen würden.</translation>
    </message>
    <message>
        <source>These nodes are out of service, so the scheduler will not power them up again: %1.</source>
        <translation>Diese Knoten sind außer Betrieb, daher schaltet der Scheduler sie nicht wieder ein: %1.</translation>
    </message>
    <message>
        <source>Group %1 has instances that cost money but match no node of the scheduler: %2.</source>
        <translation>Gruppe %1 hat Instanzen, die Geld kosten, aber zu keinem Knoten des Schedulers passen: %2.</translation>
    </message>
    <message>
        <source>The instances may have failed to join the cluster. If this group does not belong to the cluster, leave it out in the autoscaling settings.</source>
        <translation>Die Instanzen konnten dem Cluster vielleicht nicht beitreten. Gehört diese Gruppe nicht zum Cluster, lassen Sie sie in den Autoscaling-Einstellungen weg.</translation>
    </message>
    <message>
        <source>These nodes were taken offline before their current machines were launched, and are still offline: %1.</source>
        <translation>Diese Knoten wurden vor dem Start ihrer jetzigen Maschinen offline genommen und sind noch immer offline: %1.</translation>
    </message>
    <message>
        <source>Nothing is broken: the autoscaler checks every 5 minutes, and retires an idle node only in the last 7 minutes of that node&apos;s billing hour. Nodes waiting to be retired: %1.</source>
        <translation>Nichts ist defekt: Der Autoscaler prüft alle 5 Minuten und legt einen freien Knoten nur in den letzten 7 Minuten von dessen Abrechnungsstunde still. Knoten, die auf die Stilllegung warten: %1.</translation>
    </message>
    <message>
        <source>Nothing is broken: a node is powered down once it has been idle for long enough. Nodes waiting to be powered down: %1.</source>
        <translation>Nichts ist defekt: Ein Knoten wird ausgeschaltet, sobald er lange genug frei war. Knoten, die auf das Ausschalten warten: %1.</translation>
    </message>
    <message>
        <source>These nodes had no job during a whole retirement window, but the autoscaler still calls them “not exhausted”: %1.</source>
        <translation>Diese Knoten hatten während eines ganzen Zeitfensters für die Stilllegung keinen Job, aber der Autoscaler nennt sie noch immer „not exhausted“: %1.</translation>
    </message>
    <message>
        <source>The autoscaler does not know when these nodes were launched. Check aws_ctime in their files under /opt/clusterware/var/lib/members, and the head node&apos;s clock.</source>
        <translation>Der Autoscaler weiß nicht, wann diese Knoten gestartet wurden. Prüfen Sie aws_ctime in ihren Dateien unter /opt/clusterware/var/lib/members und die Uhr des Head-Nodes.</translation>
    </message>
    <message>
        <source>These nodes have been idle for longer than the configured idle time, but are still up: %1.</source>
        <translation>Diese Knoten sind länger als die eingestellte Leerlaufzeit frei, aber immer noch eingeschaltet: %1.</translation>
    </message>
    <message>
        <source>These idle nodes are kept because the group is at its minimum: %1.</source>
        <translation>Diese freien Knoten werden behalten, weil die Gruppe ihr Minimum erreicht hat: %1.</translation>
    </message>
    <message>
        <source>These idle nodes are protected from scale-in, so the group will not terminate them: %1.</source>
        <translation>Diese freien Knoten sind vor Scale-in geschützt, daher beendet die Gruppe sie nicht: %1.</translation>
    </message>
    <message>
        <source>If the protection is not intended, remove it with “aws autoscaling set-instance-protection”.</source>
        <translation>Ist der Schutz nicht beabsichtigt, heben Sie ihn mit „aws autoscaling set-instance-protection“ auf.</translation>
    </message>
    <message>
        <source>These idle nodes are excluded from power saving: %1.</source>
        <translation>Diese freien Knoten sind vom Energiesparen ausgenommen: %1.</translation>
    </message>
    <message>
        <source>That is correct for a permanent node. If this is a cloud node, its autoscaling_group tag is missing.</source>
        <translation>Für einen festen Knoten ist das richtig. Ist es ein Cloud-Knoten, fehlt sein Tag autoscaling_group.</translation>
    </message>
    <message>
        <source>These nodes are idle and no setting of the group keeps them, but no autoscaler seems to be running: %1.</source>
        <translation>Diese Knoten sind frei, und keine Einstellung der Gruppe hält sie, aber es scheint kein Autoscaler zu laufen: %1.</translation>
    </message>
    <message>
        <source>An earlier fault, now over: %1</source>
        <translation>Eine frühere Störung, inzwischen vorbei: %1</translation>
    </message>
    <message>
        <source>%1 was launched at %2, so its retirement window is %3 to %4, and it will be retired at the %5 check.</source>
        <translation>%1 wurde um %2 gestartet; sein Zeitfenster für die Stilllegung reicht daher von %3 bis %4, und er wird bei der Prüfung um %5 stillgelegt.</translation>
    </message>
    <message>
        <source>%1 has been idle since %2, and is due to be powered down after %3, at %4.</source>
        <translation>%1 ist seit %2 frei und soll nach %3 ausgeschaltet werden, um %4.</translation>
    </message>
    <message>
        <source>Under per-second billing, the wait costs up to %1. Under hourly billing it is already paid for. With launch times, ClusterDeck could tell when each node will be retired.</source>
        <translation>Bei sekundengenauer Abrechnung kostet das Warten bis zu %1. Bei stündlicher Abrechnung ist es bereits bezahlt. Mit den Startzeiten könnte ClusterDeck sagen, wann jeder Knoten stillgelegt wird.</translation>
    </message>
    <message>
        <source>If idle nodes are retired meanwhile, the group may never reach that size.</source>
        <translation>Werden inzwischen freie Knoten stillgelegt, erreicht die Gruppe diese Größe vielleicht nie.</translation>
    </message>
    <message>
        <source>Group %1 grows so slowly that it will never have the %2 that job %3 needs at once.</source>
        <translation>Gruppe %1 wächst zu langsam, um je die %2 zu haben, die Job %3 gleichzeitig braucht.</translation>
    </message>
    <message>
        <source>Keep these idle nodes if you can: job %1 needs them, together with nodes that have yet to start.</source>
        <translation>Behalten Sie diese freien Knoten, wenn möglich: Job %1 braucht sie, zusammen mit Knoten, die erst noch starten müssen.</translation>
    </message>
    <message>
        <source>Find out why job %1 does not end. Once it has ended, release job %2.</source>
        <translation>Klären Sie, warum Job %1 nicht endet. Geben Sie Job %2 frei, sobald er beendet ist.</translation>
    </message>
    <message>
        <source>Job %1 is not the cause.</source>
        <translation>Job %1 ist nicht die Ursache.</translation>
    </message>
    <message>
        <source>A node reserved for job %1 was busy with work outside any job. Moab therefore delayed the job&apos;s reservation until it overlapped the next reservation, and deferred the job.</source>
        <translation>Ein für Job %1 reservierter Knoten war mit Arbeit außerhalb jedes Jobs belegt. Daher hat Moab die Reservierung des Jobs verschoben, bis sie sich mit der nächsten Reservierung überschnitt, und den Job zurückgestellt.</translation>
    </message>
    <message>
        <source>Find the node that has load but no job. It may not be the node that Moab names. End the stray process or drain the node, and then release job %1.</source>
        <translation>Suchen Sie den Knoten, der Last, aber keinen Job hat. Es muss nicht der Knoten sein, den Moab nennt. Beenden Sie den verwaisten Prozess oder leeren Sie den Knoten, und geben Sie dann Job %1 frei.</translation>
    </message>
    <message>
        <source>Job %1 is not the cause: it has not started. The reservation of job %2 was delayed until the two jobs&apos; reservations overlapped, and job %2 was deferred.</source>
        <translation>Job %1 ist nicht die Ursache: Er ist nicht gestartet. Die Reservierung von Job %2 wurde verschoben, bis sich die Reservierungen beider Jobs überschnitten, und Job %2 wurde zurückgestellt.</translation>
    </message>
    <message>
        <source>Job %1 was deferred, and Moab blames job %2 on %3. There is no sign that a busy node caused the delay.</source>
        <translation>Job %1 wurde zurückgestellt, und Moab gibt Job %2 auf %3 die Schuld. Nichts deutet darauf hin, dass ein belegter Knoten die Verzögerung verursacht hat.</translation>
    </message>
    <message>
        <source>Fix the cause, and then release the job.</source>
        <translation>Beheben Sie die Ursache und geben Sie den Job dann frei.</translation>
    </message>
    <message>
        <source>These nodes have a high load but run no job: %1.</source>
        <translation>Diese Knoten haben eine hohe Last, führen aber keinen Job aus: %1.</translation>
    </message>
    <message>
        <source>That limit is %1, which applies unless a job sets its own limit with %2.</source>
        <translation>Dieses Limit ist %1. Es gilt, sofern ein Job nicht mit %2 ein eigenes Limit setzt.</translation>
    </message>
    <message>
        <source>That limit is %1, the most that the job could get.</source>
        <translation>Dieses Limit ist %1. Mehr konnte der Job nicht erhalten.</translation>
    </message>
    <message>
        <source>No more time is allowed where the job ran. Let the job save its work and continue in a second job, or use a queue with a longer limit.</source>
        <translation>Wo der Job lief, ist nicht mehr Zeit erlaubt. Lassen Sie den Job seine Arbeit speichern und in einem zweiten Job fortfahren, oder nutzen Sie eine Queue mit längerem Limit.</translation>
    </message>
    <message>
        <source>That is the default for a job that requests no time limit of its own.</source>
        <translation>Das ist der Standard für einen Job, der kein eigenes Zeitlimit angibt.</translation>
    </message>
    <message>
        <source>No more memory is allowed where the job ran. Use a queue with a higher limit.</source>
        <translation>Wo der Job lief, ist nicht mehr Speicher erlaubt. Nutzen Sie eine Queue mit höherem Limit.</translation>
    </message>
    <message>
        <source>That is the default for a job that does not say how much memory it needs.</source>
        <translation>Das ist der Standard für einen Job, der nicht angibt, wie viel Speicher er braucht.</translation>
    </message>
    <message>
        <source>Check that the job&apos;s working folder and output folder exist on the nodes, and that you may write there. If both are fine, ask an administrator.</source>
        <translation>Prüfen Sie, ob der Arbeitsordner und der Ausgabeordner des Jobs auf den Knoten existieren und ob Sie dort schreiben dürfen. Ist beides in Ordnung, fragen Sie einen Administrator.</translation>
    </message>
    <message>
        <source>The job had asked for a signal %1 before its time limit of %2, and that signal ended it.</source>
        <translation>Der Job hatte ein Signal %1 vor seinem Zeitlimit von %2 angefordert, und dieses Signal hat ihn beendet.</translation>
    </message>
    <message>
        <source>Check the job&apos;s own output to see whether that is what happened.</source>
        <translation>Prüfen Sie in der Ausgabe des Jobs, ob das hier zutrifft.</translation>
    </message>
    <message>
        <source>The scheduler ended job %1 because it reached a limit. The record does not say which limit.</source>
        <translation>Der Scheduler hat Job %1 beendet, weil er ein Limit erreicht hat. Der Eintrag nennt das Limit nicht.</translation>
    </message>
    <message>
        <source>A node failed while the job ran</source>
        <translation>Ein Knoten ist ausgefallen, während der Job lief</translation>
    </message>
    <message>
        <source>%1 was last written at a time when the job was not running, so it is not shown.</source>
        <translation>%1 wurde zuletzt außerhalb der Laufzeit des Jobs geschrieben und wird daher nicht angezeigt.</translation>
    </message>
    <message>
        <source>This delay is normal after the scheduler has put a job back in the queue. Nothing needs to be done.</source>
        <translation>Diese Verzögerung ist normal, nachdem der Scheduler einen Job wieder eingereiht hat. Es ist nichts zu tun.</translation>
    </message>
    <message>
        <source>The scheduler has been waiting up to %1 for the cleanup to finish.</source>
        <translation>Der Scheduler wartet seit bis zu %1 auf das Ende des Aufräumens.</translation>
    </message>
    <message>
        <source>The scheduler does not report how long it has been waiting.</source>
        <translation>Der Scheduler meldet nicht, wie lange er schon wartet.</translation>
    </message>
    <message>
        <source>To find nodes on which jobs fail, ClusterDeck needs the complete accounting records. %1</source>
        <translation>Um Knoten zu finden, auf denen Jobs fehlschlagen, braucht ClusterDeck die vollständigen Accounting-Daten. %1</translation>
    </message>
    <message>
        <source>The job failed because a node failed</source>
        <translation>Der Job ist fehlgeschlagen, weil ein Knoten ausgefallen ist</translation>
    </message>
    <message>
        <source>An administrator has put the job on hold</source>
        <translation>Ein Administrator hat den Job zurückgehalten</translation>
    </message>
    <message>
        <source>The job can never start, because a job that it depends on did not end as required</source>
        <translation>Der Job kann nie starten, weil ein Job, von dem er abhängt, nicht wie verlangt geendet hat</translation>
    </message>
    <message>
        <source>The owner has put the job on hold</source>
        <translation>Der Eigentümer hat den Job zurückgehalten</translation>
    </message>
    <message>
        <source>Clearing removes all of the job&apos;s dependencies, so the job runs without the results of the jobs that it depends on.</source>
        <translation>Das Zurücksetzen entfernt alle Abhängigkeiten des Jobs. Er läuft also ohne die Ergebnisse der Jobs, von denen er abhängt.</translation>
    </message>
    <message>
        <source>Clearing runs the job&apos;s failed tasks again, which the owner may not want.</source>
        <translation>Das Zurücksetzen führt die fehlgeschlagenen Tasks des Jobs erneut aus, was der Eigentümer vielleicht nicht will.</translation>
    </message>
    <message>
        <source>Install the version that the similar nodes have.</source>
        <translation>Installieren Sie die Version, die die ähnlichen Knoten haben.</translation>
    </message>
    <message>
        <source>Unless the node was built with less memory, look for a memory module that has failed or is disabled.</source>
        <translation>Sofern der Knoten nicht mit weniger Speicher gebaut wurde, suchen Sie nach einem ausgefallenen oder deaktivierten Speichermodul.</translation>
    </message>
    <message>
        <source>Compare the BIOS settings for threads and cores with the settings of similar nodes.</source>
        <translation>Vergleichen Sie die BIOS-Einstellungen für Threads und Kerne mit den Einstellungen ähnlicher Knoten.</translation>
    </message>
    <message>
        <source>Set the governor that the similar nodes have, with cpupower or tuned.</source>
        <translation>Stellen Sie mit cpupower oder tuned den Governor ein, den die ähnlichen Knoten haben.</translation>
    </message>
    <message>
        <source>An Ethernet link has a different MTU than on similar nodes</source>
        <translation>Ein Ethernet-Link hat eine andere MTU als auf ähnlichen Knoten</translation>
    </message>
    <message>
        <source>Set the same MTU as on similar nodes. Large packets may be lost until then.</source>
        <translation>Stellen Sie dieselbe MTU wie auf ähnlichen Knoten ein. Bis dahin können große Pakete verloren gehen.</translation>
    </message>
    <message>
        <source>The mount is listed in /etc/fstab.</source>
        <translation>Der Mount steht in /etc/fstab.</translation>
    </message>
    <message>
        <source>This account has no permission to access %1.</source>
        <translation>Dieses Konto darf nicht auf %1 zugreifen.</translation>
    </message>
    <message>
        <source>Check the mount&apos;s file server. If other nodes can use the mount, check this node&apos;s network, or reboot the node.</source>
        <translation>Prüfen Sie den Dateiserver des Mounts. Können andere Knoten den Mount nutzen, prüfen Sie das Netzwerk dieses Knotens oder starten Sie den Knoten neu.</translation>
    </message>
    <message>
        <source>Mount the file system. If it was not mounted at boot, make the mount wait for the network.</source>
        <translation>Hängen Sie das Dateisystem ein. Wurde es beim Systemstart nicht eingehängt, lassen Sie den Mount auf das Netzwerk warten.</translation>
    </message>
    <message>
        <source>Use “du -x” to find what fills the disk. Often it is a log, or files that jobs left behind.</source>
        <translation>Finden Sie mit „du -x“ heraus, was den Datenträger füllt. Oft sind es ein Log oder Dateien, die Jobs hinterlassen haben.</translation>
    </message>
    <message>
        <source>Use “du -x --inodes” to find the folder that holds the most files.</source>
        <translation>Suchen Sie mit „du -x --inodes“ den Ordner mit den meisten Dateien.</translation>
    </message>
    <message>
        <source>The login took more than a minute, so the check did not start.</source>
        <translation>Die Anmeldung dauerte über eine Minute, daher hat die Prüfung nicht begonnen.</translation>
    </message>
    <message>
        <source>Look for a mount or a device that hangs. If you cannot unblock it, drain the node and reboot it.</source>
        <translation>Suchen Sie nach einem hängenden Mount oder Gerät. Lässt sich die Blockade nicht lösen, leeren Sie den Knoten und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>On the node&apos;s console, look for a mount that hangs, such as the home folder or a folder on the PATH.</source>
        <translation>Suchen Sie an der Konsole des Knotens nach einem hängenden Mount, etwa dem Home-Ordner oder einem Ordner im PATH.</translation>
    </message>
    <message>
        <source>The clock is not synchronized with a time server</source>
        <translation>Die Uhr ist mit keinem Zeitserver synchronisiert</translation>
    </message>
    <message>
        <source>A job&apos;s owner is unknown, or has a different uid than on similar nodes</source>
        <translation>Der Eigentümer eines Jobs ist unbekannt oder hat eine andere UID als auf ähnlichen Knoten</translation>
    </message>
    <message>
        <source>A service that runs on similar nodes is not running</source>
        <translation>Ein Dienst, der auf ähnlichen Knoten läuft, läuft hier nicht</translation>
    </message>
    <message>
        <source>Boot the same kernel as on similar nodes, unless an update is in progress.</source>
        <translation>Booten Sie denselben Kernel wie auf ähnlichen Knoten, sofern nicht gerade ein Update läuft.</translation>
    </message>
    <message>
        <source>Use lsof to find the process that keeps the files open, or raise fs.file-max.</source>
        <translation>Suchen Sie mit lsof den Prozess, der die Dateien offen hält, oder erhöhen Sie fs.file-max.</translation>
    </message>
    <message>
        <source>Fix the problem that NHC reports. If NHC drained the node, NHC then resumes it.</source>
        <translation>Beheben Sie das Problem, das NHC meldet. Hat NHC den Knoten geleert, nimmt es ihn danach selbst wieder online.</translation>
    </message>
    <message>
        <source>Drain the node, then reset its GPUs with “nvidia-smi -r” or reboot it. Skip this if it has been done since the error.</source>
        <translation>Leeren Sie den Knoten, und setzen Sie dann seine GPUs mit „nvidia-smi -r“ zurück oder starten Sie ihn neu. Das entfällt, wenn es seit dem Fehler schon geschehen ist.</translation>
    </message>
    <message>
        <source>%L1 of %L2 nodes have this fault, so look first at what they share: a server, a switch, their image or their configuration. If only one node had it, the advice would be: %3</source>
        <translation>%L1 von %L2 Knoten haben diesen Defekt. Prüfen Sie daher zuerst, was sie gemeinsam haben: einen Server, einen Switch, ihr Image oder ihre Konfiguration. Wäre nur ein Knoten betroffen, lautete der Rat: %3</translation>
    </message>
    <message>
        <source>No log of %1 was found in a file, in the journal or in syslog. To read the journal or syslog, an account other than root must be in the group systemd-journal or adm.</source>
        <translation>Es wurde kein Log von %1 gefunden, weder in einer Datei noch im Journal oder Syslog. Um Journal oder Syslog zu lesen, muss ein anderes Konto als root in der Gruppe systemd-journal oder adm sein.</translation>
    </message>
    <message>
        <source>This account may not read %1, the log of %2. %3 Give the account read permission, or set up the cluster in ClusterDeck to use sudo and add a sudo rule for tail.</source>
        <translation>Dieses Konto darf %1, das Log von %2, nicht lesen. %3 Geben Sie dem Konto Leserechte, oder richten Sie den Cluster in ClusterDeck mit sudo ein und legen Sie eine sudo-Regel für tail an.</translation>
    </message>
    <message>
        <source>The daemon may be overloaded, or may be waiting for a file system, a name service or its accounting.</source>
        <translation>Der Daemon ist vielleicht überlastet oder wartet auf ein Dateisystem, einen Namensdienst oder sein Accounting.</translation>
    </message>
    <message>
        <source>Not checked: the controller&apos;s log, which is the only record of refused submissions. %1</source>
        <translation>Nicht geprüft: das Log des Controllers, das als einziges abgelehnte Einreichungen zeigt. %1</translation>
    </message>
    <message>
        <source>If the daemon&apos;s files are on a shared file system, it may have been mounted too late. Add RequiresMountsFor to the daemon&apos;s service.</source>
        <translation>Liegen die Dateien des Daemons auf einem gemeinsamen Dateisystem, wurde es vielleicht zu spät eingehängt. Ergänzen Sie RequiresMountsFor im Dienst des Daemons.</translation>
    </message>
    <message>
        <source>systemd did not start it, because a condition of the service was not met. For example, its configuration may have been missing.</source>
        <translation>systemd hat ihn nicht gestartet, weil eine Bedingung des Dienstes nicht erfüllt war. Zum Beispiel könnte seine Konfiguration gefehlt haben.</translation>
    </message>
    <message>
        <source>Its log shows no shutdown, so it was killed or has crashed.</source>
        <translation>Sein Log zeigt kein Herunterfahren; er wurde also von außen beendet oder ist abgestürzt.</translation>
    </message>
    <message>
        <source>Nothing answers at the address that the scheduler has for that host, and the host&apos;s name resolves to a different address.</source>
        <translation>Unter der Adresse, die der Scheduler für diesen Host hat, antwortet nichts, und der Name des Hosts wird zu einer anderen Adresse aufgelöst.</translation>
    </message>
    <message>
        <source>Neither ssh nor %1 on that host answers the head node.</source>
        <translation>Auf diesem Host antwortet weder ssh noch %1 dem Head-Node.</translation>
    </message>
    <message>
        <source>ClusterDeck can examine the host only if this account can ssh to it from the head node without a prompt. Allow that, or set up the cluster in ClusterDeck to use sudo and add a sudo rule for ssh.</source>
        <translation>ClusterDeck kann den Host nur untersuchen, wenn dieses Konto ihn vom Head-Node ohne Rückfrage per ssh erreicht. Erlauben Sie das, oder richten Sie den Cluster in ClusterDeck mit sudo ein und legen Sie eine sudo-Regel für ssh an.</translation>
    </message>
    <message>
        <source>%1 runs and listens there, but a firewall blocks the head node from reaching port %2.</source>
        <translation>%1 läuft und lauscht dort, aber eine Firewall sperrt Port %2 für den Head-Node.</translation>
    </message>
    <message>
        <source>The log is so long that only the latest %L1 relevant lines are used.</source>
        <translation>Das Log ist so lang, dass nur die letzten %L1 relevanten Zeilen verwendet werden.</translation>
    </message>
    <message>
        <source>The last line does not end with a line break, so it may be incomplete.</source>
        <translation>Die letzte Zeile endet nicht mit einem Zeilenumbruch und ist möglicherweise unvollständig.</translation>
    </message>
    <message>
        <source>Copy only the days that you need into a smaller file.</source>
        <translation>Kopieren Sie nur die benötigten Tage in eine kleinere Datei.</translation>
    </message>
    <message>
        <source>The lines seem to be cut after %1 characters, which may hide findings. Use the original log file.</source>
        <translation>Die Zeilen scheinen nach %1 Zeichen abgeschnitten zu sein, was Befunde verbergen kann. Verwenden Sie die originale Logdatei.</translation>
    </message>
    <message>
        <source>The host on which the job failed is not known. The path may be missing there.</source>
        <translation>Der Host, auf dem der Job fehlschlug, ist nicht bekannt; dort fehlt der Pfad vielleicht.</translation>
    </message>
    <message>
        <source>The path was not checked on %1, where the job failed. That check needs ssh from the head node.</source>
        <translation>Der Pfad wurde auf %1, wo der Job fehlschlug, nicht geprüft. Diese Prüfung erfordert ssh vom Head-Node aus.</translation>
    </message>
    <message>
        <source>If you cleared the error now, the job would fail again on %1. Mount or create %2 there, or have the job submitted again with a path that all hosts share.</source>
        <translation>Wenn Sie den Fehler jetzt zurücksetzen, schlägt der Job auf %1 erneut fehl. Hängen Sie %2 dort ein oder legen Sie es an, oder lassen Sie den Job mit einem Pfad neu einreichen, den alle Hosts teilen.</translation>
    </message>
    <message>
        <source>Job %1 gets %L2 more points than job %3 for the same %4 CPUs, only because of the number of nodes that it requests.</source>
        <translation>Job %1 erhält für dieselben %4 CPUs %L2 Punkte mehr als Job %3, nur wegen der Knotenzahl, die er anfordert.</translation>
    </message>
    <message>
        <source>Without that difference, job %1 would keep its place in the order.</source>
        <translation>Ohne diesen Unterschied behielte Job %1 seinen Platz in der Reihenfolge.</translation>
    </message>
    <message>
        <source>To count only CPUs, set %1. Note, however, that where nodes are shared, a job that wants whole nodes really does cost the cluster more.</source>
        <translation>Um nur CPUs zu zählen, setzen Sie %1. Andererseits kostet ein Job, der ganze Knoten will, den Cluster bei geteilten Knoten tatsächlich mehr.</translation>
    </message>
    <message>
        <source>The priority of job %1 comes mainly from one factor: %2, with %3 points.</source>
        <translation>Die Priorität von Job %1 stammt vor allem von einem Faktor: %2, mit %3 Punkten.</translation>
    </message>
    <message>
        <source>Job %1 is ahead of job %2, mainly because of one factor: %3, with %4 points more.</source>
        <translation>Job %1 liegt vor Job %2, vor allem wegen eines Faktors: %3, mit %4 Punkten mehr.</translation>
    </message>
    <message>
        <source>Priorities are refreshed only every few minutes. If the difference remains, ClusterDeck&apos;s predictions of priority may be wrong.</source>
        <translation>Prioritäten werden nur alle paar Minuten aktualisiert. Bleibt der Unterschied bestehen, können ClusterDecks Vorhersagen zur Priorität falsch sein.</translation>
    </message>
    <message>
        <source>Relative to their shares, %1 has recently used more of the cluster than %2. Past usage counts less as time passes.</source>
        <translation>Gemessen am jeweiligen Anteil hat %1 den Cluster zuletzt stärker genutzt als %2. Frühere Nutzung zählt mit der Zeit immer weniger.</translation>
    </message>
    <message>
        <source>Its nodes have almost no load: %1.</source>
        <translation>Seine Knoten haben fast keine Last: %1.</translation>
    </message>
    <message>
        <source>The use of its GPUs was not measured.</source>
        <translation>Die Nutzung seiner GPUs wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>Ask the owner before you cancel the job. You can send this: “%1”</source>
        <translation>Fragen Sie den Eigentümer, bevor Sie den Job abbrechen. Sie können Folgendes senden: „%1“</translation>
    </message>
    <message>
        <source>A large job holds its cores or GPUs, and does no work</source>
        <translation>Ein großer Job belegt seine Kerne oder GPUs, rechnet aber nicht</translation>
    </message>
    <message>
        <source>Check for a failed memory module or GPU, a BIOS setting, or a mistake in the configuration.</source>
        <translation>Suchen Sie nach einem defekten Speichermodul, einer defekten GPU, einer BIOS-Einstellung oder einem Konfigurationsfehler.</translation>
    </message>
    <message>
        <source>%1 has %2, but similar nodes have %3.</source>
        <translation>%1 hat %2, ähnliche Knoten haben aber %3.</translation>
    </message>
    <message>
        <source>These nodes are smaller than similar nodes: %1.</source>
        <translation>Diese Knoten sind kleiner als ähnliche Knoten: %1.</translation>
    </message>
    <message>
        <source>That is normal during an upgrade. Otherwise install the same version everywhere.</source>
        <translation>Während eines Upgrades ist das normal. Installieren Sie andernfalls überall dieselbe Version.</translation>
    </message>
    <message>
        <source>Check the time service on both machines. Schedulers refuse credentials when clocks differ by minutes.</source>
        <translation>Prüfen Sie den Zeitdienst auf beiden Rechnern. Scheduler lehnen Anmeldedaten ab, wenn die Uhren um Minuten abweichen.</translation>
    </message>
    <message>
        <source>%1 says that it booted at %2, which is in the future.</source>
        <translation>%1 meldet als Bootzeit %2, was in der Zukunft liegt.</translation>
    </message>
    <message>
        <source>Nodes run a different version than the scheduler</source>
        <translation>Knoten haben eine andere Version als der Scheduler</translation>
    </message>
    <message>
        <source>Jobs keep failing on %1: %2 of its %3 jobs in the last day failed, most within a minute.</source>
        <translation>Auf %1 schlagen Jobs immer wieder fehl: %2 seiner %3 Jobs der letzten 24 Stunden sind fehlgeschlagen, die meisten binnen einer Minute.</translation>
    </message>
    <message>
        <source>Failed jobs have node %1 in common: %2 of the %3 jobs that used it in the last day failed.</source>
        <translation>Fehlgeschlagene Jobs haben den Knoten %1 gemeinsam: %2 der %3 Jobs, die ihn in den letzten 24 Stunden genutzt haben, sind fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Jobs that failed there: %1</source>
        <translation>Dort fehlgeschlagene Jobs: %1</translation>
    </message>
    <message>
        <source>Of the jobs that did not use this node, %1 of %2 failed.</source>
        <translation>Von den Jobs, die diesen Knoten nicht genutzt haben, sind %1 von %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Take the node offline before more jobs fail, and check its mounts, disks and logs.</source>
        <translation>Nehmen Sie den Knoten offline, bevor weitere Jobs fehlschlagen, und prüfen Sie seine Mounts, Platten und Logs.</translation>
    </message>
    <message>
        <source>The node is out of service now. Check its mounts, disks and logs before you return it to service.</source>
        <translation>Der Knoten ist jetzt außer Betrieb. Prüfen Sie seine Mounts, Platten und Logs, bevor Sie ihn wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>“%1” was a temporary change, and is due to be undone.</source>
        <translation>„%1“ war eine befristete Änderung und ist zur Rücknahme fällig.</translation>
    </message>
    <message>
        <source>Undo the changes that remain from this operation.</source>
        <translation>Nehmen Sie die Änderungen zurück, die von diesem Vorgang noch bestehen.</translation>
    </message>
    <message>
        <source>If you still want the change, make it again, and add it to the scheduler&apos;s configuration file.</source>
        <translation>Wenn Sie die Änderung noch möchten, nehmen Sie sie erneut vor und tragen Sie sie in die Konfigurationsdatei des Schedulers ein.</translation>
    </message>
    <message>
        <source>A bisection started on another workstation keeps %1 offline.</source>
        <translation>Eine auf einem anderen Arbeitsplatz gestartete Bisektion hält %1 offline.</translation>
    </message>
    <message>
        <source>If that workstation is gone, bring the nodes online.</source>
        <translation>Gibt es jenen Arbeitsplatz nicht mehr, nehmen Sie die Knoten online.</translation>
    </message>
    <message>
        <source>A bisection started on another workstation keeps nodes offline</source>
        <translation>Eine auf einem anderen Arbeitsplatz gestartete Bisektion hält Knoten offline</translation>
    </message>
    <message>
        <source>A health check failed there. Fix the problem that it reports. Most health checkers then bring the node online by themselves. If you bring the node online before the fix, they drain it again.</source>
        <translation>Dort ist eine Gesundheitsprüfung fehlgeschlagen. Beheben Sie das gemeldete Problem. Die meisten Prüfprogramme nehmen den Knoten danach selbst online. Nehmen Sie ihn vor der Behebung online, leeren sie ihn erneut.</translation>
    </message>
    <message>
        <source>Somebody took these nodes out of service. Bring them online if the reason no longer applies.</source>
        <translation>Jemand hat diese Knoten außer Betrieb genommen. Nehmen Sie sie online, wenn der Grund nicht mehr gilt.</translation>
    </message>
    <message>
        <source>Raise the threshold if the load is normal for these hosts. Otherwise find what causes the load.</source>
        <translation>Erhöhen Sie den Schwellwert, wenn die Last für diese Hosts normal ist. Suchen Sie andernfalls die Ursache der Last.</translation>
    </message>
    <message>
        <source>Check that the scheduler is running, and check the maximum that the job itself sets. A bad node that looks healthy can cause this too. A bisection can find that node.</source>
        <translation>Prüfen Sie, ob der Scheduler läuft, und prüfen Sie das Maximum, das der Job selbst festlegt. Auch ein defekter, gesund wirkender Knoten kann die Ursache sein. Eine Bisektion kann diesen Knoten finden.</translation>
    </message>
    <message>
        <source>Jobs wait in a queue that starts no jobs</source>
        <translation>Jobs warten in einer Queue, die keine Jobs startet</translation>
    </message>
    <message>
        <source>%1 cannot work without that path.</source>
        <translation>%1 kann ohne diesen Pfad nicht arbeiten.</translation>
    </message>
    <message>
        <source>%1 The log of %2 last reported this %3 ago.</source>
        <translation>%1 Das Log von %2 hat dies zuletzt vor %3 gemeldet.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s daemons cannot write their files, or will soon be unable to</source>
        <translation>Die Daemons des Schedulers können ihre Dateien nicht oder bald nicht mehr schreiben</translation>
    </message>
    <message>
        <source>A daemon has recently logged a known fault</source>
        <translation>Ein Daemon hat kürzlich einen bekannten Fehler protokolliert</translation>
    </message>
    <message>
        <source>Cores are idle because jobs without a memory request get all of a node&apos;s memory</source>
        <translation>Kerne sind frei, weil Jobs ohne Speicherangabe den Speicher eines ganzen Knotens erhalten</translation>
    </message>
    <message>
        <source>A few users occupy the nodes with long jobs, and there is no limit per user</source>
        <translation>Wenige Benutzer belegen die Knoten mit langen Jobs, und es gibt kein Limit je Benutzer</translation>
    </message>
    <message>
        <source>Jobs wait because all licences of one kind are in use</source>
        <translation>Jobs warten, weil alle Lizenzen einer Art belegt sind</translation>
    </message>
    <message>
        <source>A limit or quota is used up, or the job asks for more than it allows</source>
        <translation>Ein Limit oder Kontingent ist ausgeschöpft, oder der Job fordert mehr an, als es erlaubt</translation>
    </message>
    <message>
        <source>The job depends on another job</source>
        <translation>Der Job hängt von einem anderen Job ab</translation>
    </message>
    <message>
        <source>Jobs without a memory request get all of a node&apos;s memory</source>
        <translation>Jobs ohne Speicherangabe erhalten den gesamten Speicher eines Knotens</translation>
    </message>
    <message>
        <source>A few users occupy the job&apos;s nodes with long jobs</source>
        <translation>Wenige Benutzer belegen die Knoten des Jobs mit langen Jobs</translation>
    </message>
    <message>
        <source>No cause was found</source>
        <translation>Es wurde keine Ursache gefunden</translation>
    </message>
    <message>
        <source>Idle nodes are still up after they should have been shut down</source>
        <translation>Freie Knoten laufen noch, obwohl sie schon heruntergefahren sein sollten</translation>
    </message>
    <message>
        <source>Instances are running, but the scheduler does not list them as nodes</source>
        <translation>Instanzen laufen, aber der Scheduler führt sie nicht als Knoten</translation>
    </message>
    <message>
        <source>Nodes are idle, and no active autoscaler was found</source>
        <translation>Knoten sind frei, und es wurde kein aktiver Autoscaler gefunden</translation>
    </message>
    <message>
        <source>A job was deferred because another job ran past its time limit</source>
        <translation>Ein Job wurde zurückgestellt, weil ein anderer Job sein Zeitlimit überschritten hat</translation>
    </message>
    <message>
        <source>A job was deferred because two reservations conflicted</source>
        <translation>Ein Job wurde zurückgestellt, weil zwei Reservierungen kollidierten</translation>
    </message>
    <message>
        <source>A job overtakes an equal job only because it specifies a node count</source>
        <translation>Ein Job überholt einen gleichen Job nur, weil er eine Knotenzahl angibt</translation>
    </message>
    <message>
        <source>This check needs an answer from the scheduler.</source>
        <translation>Diese Prüfung braucht eine Antwort des Schedulers.</translation>
    </message>
    <message>
        <source>Job %1 waits with %2 left idle, because a job without a memory request is given all the memory of its node.</source>
        <translation>Job %1 wartet trotz freier Kapazität (%2), weil ein Job ohne Speicherangabe den gesamten Speicher seines Knotens erhält.</translation>
    </message>
    <message>
        <source>On %1, the running job has no memory request, so it was given all of the node&apos;s memory.</source>
        <translation>Auf %1 hat der laufende Job keine Speicherangabe und erhielt daher den gesamten Speicher des Knotens.</translation>
    </message>
    <message>
        <source>Job %1 has no memory request, so it waits for a node whose memory is all free.</source>
        <translation>Job %1 hat keine Speicherangabe und wartet daher auf einen Knoten, dessen Speicher ganz frei ist.</translation>
    </message>
    <message>
        <source>Priority and fair share only decide the order of waiting jobs. They never take a node away from a running job.</source>
        <translation>Priorität und Fairshare ordnen nur die wartenden Jobs. Sie nehmen keinem laufenden Job einen Knoten weg.</translation>
    </message>
    <message>
        <source>There is room for job %1 now, but it may start before the jobs ahead of it only if it cannot delay them. Its time limit is %2.</source>
        <translation>Für Job %1 ist jetzt Platz, aber er darf die Jobs vor ihm nur überholen, wenn er sie nicht verzögern kann. Sein Zeitlimit ist %2.</translation>
    </message>
    <message>
        <source>With a shorter time limit, the job may fit into the gap before the jobs ahead of it start.</source>
        <translation>Mit einem kürzeren Zeitlimit passt der Job vielleicht in die Lücke, bevor die Jobs vor ihm starten.</translation>
    </message>
    <message>
        <source>If you give your job a shorter time limit, it may fit into a gap and start earlier.</source>
        <translation>Wenn Sie Ihrem Job ein kürzeres Zeitlimit geben, passt er vielleicht in eine Lücke und startet früher.</translation>
    </message>
    <message>
        <source>There is room for job %1, but it may be waiting for nodes that span fewer network switches.</source>
        <translation>Für Job %1 ist Platz, aber er wartet möglicherweise auf Knoten, die auf weniger Netzwerk-Switches verteilt sind.</translation>
    </message>
    <message>
        <source>consecutive nodes</source>
        <translation>aufeinanderfolgende Knoten</translation>
    </message>
    <message>
        <source>no other job on its nodes</source>
        <translation>keinen anderen Job auf seinen Knoten</translation>
    </message>
    <message>
        <source>no other user on its nodes</source>
        <translation>keinen anderen Benutzer auf seinen Knoten</translation>
    </message>
    <message>
        <source>Job %1 can never start: it depends on job %2, which did not end as required (%3).</source>
        <translation>Job %1 kann nie starten: Er hängt von Job %2 ab, der nicht wie verlangt geendet hat (%3).</translation>
    </message>
    <message>
        <source>Only one of these dependencies must be met: %1</source>
        <translation>Nur eine dieser Abhängigkeiten muss erfüllt sein: %1</translation>
    </message>
    <message>
        <source>The job can start once that dependency is met, or if you remove the dependency.</source>
        <translation>Der Job kann starten, sobald diese Abhängigkeit erfüllt ist oder Sie sie entfernen.</translation>
    </message>
    <message>
        <source>Job %1 needs %2, and the nodes that exist now cannot provide that.</source>
        <translation>Job %1 braucht %2, und das können die jetzt vorhandenen Knoten nicht bieten.</translation>
    </message>
    <message>
        <source>The %1 is configured with another %2, which the scheduler does not list. Such nodes are powered down, or have not been added yet.</source>
        <translation>%1 umfasst laut Konfiguration außerdem %2, die der Scheduler nicht aufführt. Solche Knoten sind ausgeschaltet oder noch nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>The job can start once more nodes have been added, or if you ask for less.</source>
        <translation>Der Job kann starten, sobald weitere Knoten hinzugefügt sind oder Sie weniger anfordern.</translation>
    </message>
    <message>
        <source>Job %1 asks for %2 by name, but %3 can never run the job there.</source>
        <translation>Job %1 fordert %2 namentlich an, aber %3 kann den Job dort nie ausführen.</translation>
    </message>
    <message>
        <source>All nodes of the job must share one of these features: %1.</source>
        <translation>Alle Knoten des Jobs müssen eines dieser Features gemeinsam haben: %1.</translation>
    </message>
    <message>
        <source>An administrator must return these nodes to service.</source>
        <translation>Ein Administrator muss diese Knoten wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>That is no fault of your job. An administrator has to return these nodes to service.</source>
        <translation>Das liegt nicht an Ihrem Job. Ein Administrator muss diese Knoten wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>Job %1 could not finish before reservation %2 takes the nodes in %3. The job&apos;s time limit is %4.</source>
        <translation>Job %1 könnte nicht fertig werden, bevor Reservierung %2 die Knoten in %3 übernimmt. Das Zeitlimit des Jobs ist %4.</translation>
    </message>
    <message>
        <source>If you give the job a time limit under %1, it can run before the reservation.</source>
        <translation>Wenn Sie dem Job ein Zeitlimit unter %1 geben, kann er vor der Reservierung laufen.</translation>
    </message>
    <message>
        <source>The job can start after the reservation ends, or inside the reservation if an administrator gives the owner access.</source>
        <translation>Der Job kann nach dem Ende der Reservierung starten, oder in der Reservierung, wenn ein Administrator dem Eigentümer Zugang gibt.</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner can ask for fewer licences, or an administrator can add more.</source>
        <translation>Warten hilft nicht. Der Eigentümer kann weniger Lizenzen anfordern, oder ein Administrator kann weitere hinzufügen.</translation>
    </message>
    <message>
        <source>Waiting will not help. Please ask for fewer licences.</source>
        <translation>Warten hilft nicht. Bitte fordern Sie weniger Lizenzen an.</translation>
    </message>
    <message>
        <source>You do not need to do anything. The job can start when other jobs give the licence back.</source>
        <translation>Sie müssen nichts tun. Der Job kann starten, wenn andere Jobs die Lizenz zurückgeben.</translation>
    </message>
    <message>
        <source>Spent budget does not come back when jobs end. An administrator can raise the budget or reset the usage. If some budget is left, a shorter time limit may be enough.</source>
        <translation>Verbrauchtes Budget kommt nicht zurück, wenn Jobs enden. Ein Administrator kann das Budget erhöhen oder die Nutzung zurücksetzen. Ist noch Budget übrig, genügt vielleicht ein kürzeres Zeitlimit.</translation>
    </message>
    <message>
        <source>Please ask an administrator for a larger budget.</source>
        <translation>Bitten Sie einen Administrator um ein größeres Budget.</translation>
    </message>
    <message>
        <source>You can shorten the job&apos;s time limit, or ask an administrator for a larger budget.</source>
        <translation>Sie können das Zeitlimit des Jobs verkürzen oder einen Administrator um ein größeres Budget bitten.</translation>
    </message>
    <message>
        <source>Waiting will not help. You can ask for less, or ask an administrator to raise the limit.</source>
        <translation>Warten hilft nicht. Sie können weniger anfordern oder einen Administrator bitten, das Limit zu erhöhen.</translation>
    </message>
    <message>
        <source>That limit was set when the job was submitted, and the job&apos;s owner can change it.</source>
        <translation>Dieses Limit wurde beim Einreichen des Jobs festgelegt, und der Eigentümer des Jobs kann es ändern.</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner must change the request, or an administrator must change the queue&apos;s rules.</source>
        <translation>Warten hilft nicht. Der Eigentümer muss die Anforderung ändern oder ein Administrator die Regeln der Queue.</translation>
    </message>
    <message>
        <source>There are %L1 kinds of waiting job, and only %2 were examined.</source>
        <translation>Es gibt %L1 Arten wartender Jobs, und nur %2 wurden untersucht.</translation>
    </message>
    <message>
        <source>This answer is based on job %1, which has the same request. The snapshot has no details of job %2.</source>
        <translation>Diese Antwort beruht auf Job %1, der dasselbe anfordert. Der Snapshot enthält keine Details zu Job %2.</translation>
    </message>
    <message>
        <source>ClusterDeck found nothing that blocks job %1, but could not check everything.</source>
        <translation>ClusterDeck hat nichts gefunden, was Job %1 blockiert, konnte aber nicht alles prüfen.</translation>
    </message>
    <message>
        <source>ClusterDeck found nothing that blocks job %1, and the scheduler gives no reason.</source>
        <translation>ClusterDeck hat nichts gefunden, was Job %1 blockiert, und der Scheduler nennt keinen Grund.</translation>
    </message>
    <message>
        <source>The cluster keeps no accounting, so it has no record of what jobs used.</source>
        <translation>Der Cluster führt kein Accounting; daher ist nicht aufgezeichnet, was Jobs verbraucht haben.</translation>
    </message>
    <message>
        <source>%1 is not known yet. Its %2 key has this fingerprint:

%3

Trust the key only if this matches the fingerprint that the site publishes.</source>
        <translation>%1 ist noch nicht bekannt. Sein %2-Schlüssel hat diesen Fingerabdruck:

%3

Vertrauen Sie dem Schlüssel nur, wenn dies der vom Betreiber veröffentlichte Fingerabdruck ist.</translation>
    </message>
    <message>
        <source>This is the end of %1. Refresh reads it again.</source>
        <translation>Dies ist das Ende von %1. „Aktualisieren“ liest es erneut.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehlerausgabe</translation>
    </message>
    <message>
        <source>No output of job %1 was found.</source>
        <translation>Es wurde keine Ausgabe von Job %1 gefunden.</translation>
    </message>
    <message>
        <source>Now %1. Enter 12h, or +2h to extend</source>
        <translation>Derzeit %1. Eingabe: 12h oder +2h zum Verlängern</translation>
    </message>
    <message>
        <source>With GPUs</source>
        <translation>Mit GPUs</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The scheduler lists no GPUs on %1.</source>
        <translation>Der Scheduler führt auf %1 keine GPUs auf.</translation>
    </message>
    <message>
        <source>By node state</source>
        <translation>Nach Knotenzustand</translation>
    </message>
    <message>
        <source>By node health</source>
        <translation>Nach Knotengesundheit</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Accounts and Usage</source>
        <translation>Accounts und Nutzung</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>Faults: %1. Warnings: %2.</source>
        <translation>Störungen: %1. Warnungen: %2.</translation>
    </message>
    <message>
        <source>All is well.</source>
        <translation>Alles in Ordnung.</translation>
    </message>
    <message>
        <source>No fault was found, but not everything could be checked.</source>
        <translation>Es wurde keine Störung gefunden, aber nicht alles ließ sich prüfen.</translation>
    </message>
    <message>
        <source>The curve shows the last 24 hours.</source>
        <translation>Die Kurve zeigt die letzten 24 Stunden.</translation>
    </message>
    <message>
        <source>Only Moab defers jobs.</source>
        <translation>Nur Moab stellt Jobs zurück.</translation>
    </message>
    <message>
        <source>A job waits, and nobody knows why</source>
        <translation>Ein Job wartet, und keiner weiß, warum</translation>
    </message>
    <message>
        <source>Find out why the job waits, and get a reply for its owner.</source>
        <translation>Herausfinden, warum der Job wartet, samt Antwort für den Eigentümer.</translation>
    </message>
    <message>
        <source>A job failed or vanished</source>
        <translation>Ein Job ist fehlgeschlagen oder verschwunden</translation>
    </message>
    <message>
        <source>See how the job ended, and the last lines of its output.</source>
        <translation>Ansehen, wie der Job endete, samt den letzten Zeilen seiner Ausgabe.</translation>
    </message>
    <message>
        <source>Another user&apos;s job is ahead</source>
        <translation>Der Job eines anderen liegt vorn</translation>
    </message>
    <message>
        <source>Compare the two jobs&apos; priorities, factor by factor.</source>
        <translation>Die Prioritäten beider Jobs Faktor für Faktor vergleichen.</translation>
    </message>
    <message>
        <source>A node may be faulty</source>
        <translation>Ein Knoten ist vielleicht defekt</translation>
    </message>
    <message>
        <source>Check its GPUs, network, memory and disks.</source>
        <translation>Seine GPUs, Netzwerk, Arbeitsspeicher und Datenträger prüfen.</translation>
    </message>
    <message>
        <source>Jobs get one core, fail or run slowly</source>
        <translation>Jobs erhalten nur einen Kern, scheitern oder sind langsam</translation>
    </message>
    <message>
        <source>Find the bad node by bisection.</source>
        <translation>Den defekten Knoten per Bisektion finden.</translation>
    </message>
    <message>
        <source>A queue is in alarm, or its limits are tight</source>
        <translation>Eine Queue ist im Alarm oder zu eng limitiert</translation>
    </message>
    <message>
        <source>See what other thresholds would do.</source>
        <translation>Sehen, was andere Schwellwerte bewirken würden.</translation>
    </message>
    <message>
        <source>Nodes need maintenance</source>
        <translation>Knoten brauchen eine Wartung</translation>
    </message>
    <message>
        <source>See when the nodes will be empty, and reserve them.</source>
        <translation>Sehen Sie nach, wann die Knoten leer sein werden, und reservieren Sie sie.</translation>
    </message>
    <message>
        <source>Jobs are in error or held</source>
        <translation>Jobs sind im Fehlerzustand oder zurückgehalten</translation>
    </message>
    <message>
        <source>Check that the cause is gone, and clear them.</source>
        <translation>Prüfen, ob die Ursache behoben ist, und zurücksetzen.</translation>
    </message>
    <message>
        <source>A job is deferred, and another job is blamed</source>
        <translation>Ein Job ist zurückgestellt, ein anderer Job soll schuld sein</translation>
    </message>
    <message>
        <source>Read the reservations from the log.</source>
        <translation>Die Reservierungen aus dem Log lesen.</translation>
    </message>
    <message>
        <source>Cloud nodes do not stop, or do not start</source>
        <translation>Cloud-Knoten stoppen oder starten nicht</translation>
    </message>
    <message>
        <source>See what the autoscaler is waiting for.</source>
        <translation>Sehen, worauf der Autoscaler wartet.</translation>
    </message>
    <message>
        <source>The cloud costs too much, or is too slow</source>
        <translation>Die Cloud ist zu teuer oder zu langsam</translation>
    </message>
    <message>
        <source>Replay past jobs with other group sizes.</source>
        <translation>Frühere Jobs mit anderen Gruppengrößen durchspielen.</translation>
    </message>
    <message>
        <source>A node is busy, but has no job</source>
        <translation>Ein Knoten hat Last, aber keinen Job</translation>
    </message>
    <message>
        <source>List its processes, and end the stray one.</source>
        <translation>Prozesse auflisten und den verwaisten beenden.</translation>
    </message>
    <message>
        <source>Accounts and fair share</source>
        <translation>Accounts und Fairshare</translation>
    </message>
    <message>
        <source>There are no accounts, and nobody has a job.</source>
        <translation>Es gibt keine Accounts, und niemand hat einen Job.</translation>
    </message>
    <message>
        <source>Account or user</source>
        <translation>Account oder Benutzer</translation>
    </message>
    <message>
        <source>Their Jobs</source>
        <translation>Zugehörige Jobs</translation>
    </message>
    <message>
        <source>Select an account or a user first.</source>
        <translation>Wählen Sie zuerst einen Account oder Benutzer aus.</translation>
    </message>
    <message>
        <source>Share and recent use are percentages among the entries of the same parent account. An entry that uses more than its share gets a lower fair share, and its jobs get a lower priority.</source>
        <translation>Anteil und jüngste Nutzung sind Prozentwerte unter den Einträgen desselben übergeordneten Accounts. Ein Eintrag, der mehr als seinen Anteil nutzt, erhält einen niedrigeren Fairshare, und seine Jobs erhalten eine niedrigere Priorität.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Selected job</source>
        <translation>Ausgewählter Job</translation>
    </message>
    <message>
        <source>Copy a &amp;Reply for the Owner</source>
        <translation>Antwo&amp;rt an Eigentümer kopieren</translation>
    </message>
    <message>
        <source>Select a job first.</source>
        <translation>Wählen Sie zuerst einen Job aus.</translation>
    </message>
    <message>
        <source>The percentages compare what jobs used with what they were given. Memory counts a job&apos;s peak. The most unused core-hours come first. To see who wastes memory, sort by Unused GiB-hours.</source>
        <translation>Die Prozentwerte vergleichen den Verbrauch der Jobs mit ihrer Zuteilung. Beim Speicher zählt der Spitzenwert eines Jobs. Die meisten ungenutzten Kernstunden stehen oben. Um zu sehen, wer Speicher verschwendet, sortieren Sie nach „Ungenutzte GiB-Std.“.</translation>
    </message>
    <message>
        <source>Jobs that were measured</source>
        <translation>Gemessene Jobs</translation>
    </message>
    <message>
        <source>Unused core-hours</source>
        <translation>Ungenutzte Kernstd.</translation>
    </message>
    <message>
        <source>Unused GiB-hours</source>
        <translation>Ungenutzte GiB-Std.</translation>
    </message>
    <message>
        <source>The scheduler lists no GPUs.</source>
        <translation>Der Scheduler führt keine GPUs auf.</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>Wechseln zu</translation>
    </message>
    <message>
        <source>Select GPUs that are in use.</source>
        <translation>Wählen Sie belegte GPUs aus.</translation>
    </message>
    <message>
        <source>Select GPUs first.</source>
        <translation>Wählen Sie zuerst GPUs aus.</translation>
    </message>
    <message>
        <source>Who holds these GPUs</source>
        <translation>Wer diese GPUs belegt</translation>
    </message>
    <message>
        <source>These are the first %1 of %L2.</source>
        <translation>Dies sind die ersten %1 von %L2.</translation>
    </message>
    <message>
        <source>Lines to add to a file by hand</source>
        <translation>Zeilen, die von Hand in eine Datei einzutragen sind</translation>
    </message>
    <message>
        <source>Remove the alert, and add it again.</source>
        <translation>Entfernen Sie den Alarm und fügen Sie ihn erneut hinzu.</translation>
    </message>
    <message>
        <source>A name is required.</source>
        <translation>Ein Name ist erforderlich.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been set aside as %1. The readable data was copied to a new history. Check the list of clusters, and use “recover --foreign” to find drained nodes that the history no longer records.</source>
        <translation>Der Verlauf war beschädigt und wurde als %1 beiseitegelegt. Die lesbaren Daten wurden in einen neuen Verlauf kopiert. Prüfen Sie die Liste der Cluster und suchen Sie mit „recover --foreign“ nach geleerten Knoten, die der Verlauf nicht mehr verzeichnet.</translation>
    </message>
    <message>
        <source>To list the operations, open the Operations Log, or use “history” on the command line.</source>
        <translation>Die Vorgänge finden Sie im Vorgangsprotokoll oder mit „history“ auf der Kommandozeile.</translation>
    </message>
    <message>
        <source>“%1” is not a currency.</source>
        <translation>„%1“ ist keine Währung.</translation>
    </message>
    <message>
        <source>Write it like EUR or $.</source>
        <translation>Schreiben Sie etwa EUR oder $.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Es wurde kein Problem gefunden.</translation>
    </message>
    <message>
        <source>The diagnosis is incomplete. The checks that could run found no fault.</source>
        <translation>Die Diagnose ist unvollständig. Die Prüfungen, die laufen konnten, haben keine Störung gefunden.</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>Let the job write elsewhere, or ask an administrator whether the node should be able to write there.</source>
        <translation>Lassen Sie den Job woanders schreiben, oder fragen Sie einen Administrator, ob der Knoten dort schreiben können sollte.</translation>
    </message>
    <message>
        <source>The limit on locked memory was too low. MPI over a fast network needs a lot of locked memory.</source>
        <translation>Das Limit für gesperrten Speicher war zu niedrig. MPI über ein schnelles Netzwerk braucht viel gesperrten Speicher.</translation>
    </message>
    <message>
        <source>An administrator must raise the memlock limit for jobs, and stop jobs from inheriting the login node&apos;s lower limit.</source>
        <translation>Ein Administrator muss das memlock-Limit für Jobs erhöhen und verhindern, dass Jobs das niedrigere Limit des Login-Knotens erben.</translation>
    </message>
    <message>
        <source>The program named in the script&apos;s first line does not exist on the node.</source>
        <translation>Das Programm, das die erste Zeile des Skripts nennt, existiert auf dem Knoten nicht.</translation>
    </message>
    <message>
        <source>Load the same modules in the job as when the program was built, or build the program on the kind of node where it runs.</source>
        <translation>Laden Sie im Job dieselben Module wie beim Bauen des Programms, oder bauen Sie das Programm auf der Art von Knoten, auf der es läuft.</translation>
    </message>
    <message>
        <source>The program was built for a different processor than the node has.</source>
        <translation>Das Programm wurde für einen anderen Prozessor als den des Knotens gebaut.</translation>
    </message>
    <message>
        <source>Build the program for the oldest nodes that it may run on, or ask for nodes of the right kind.</source>
        <translation>Bauen Sie das Programm für die ältesten Knoten, auf denen es laufen könnte, oder fordern Sie Knoten der passenden Art an.</translation>
    </message>
    <message>
        <source>Check the command&apos;s name, and give its full path or load its module in the job&apos;s script. If the command is a script that does exist, check its #! line, and that it has no DOS line ends.</source>
        <translation>Prüfen Sie den Namen des Befehls, und geben Sie im Job-Skript seinen vollen Pfad an oder laden Sie sein Modul. Ist der Befehl ein vorhandenes Skript, prüfen Sie dessen #!-Zeile und dass es keine DOS-Zeilenenden hat.</translation>
    </message>
    <message>
        <source>The job&apos;s owner has no permission to run the node&apos;s copy of the script. This means that SlurmdSpoolDir is in a folder that users cannot enter, or that is mounted with noexec.</source>
        <translation>Der Eigentümer des Jobs darf die Kopie des Skripts auf dem Knoten nicht ausführen. SlurmdSpoolDir liegt also in einem Ordner, der für Benutzer gesperrt oder mit noexec eingehängt ist.</translation>
    </message>
    <message>
        <source>An administrator must let all users enter that folder and its parent folders. This error also occurs if the program on the script&apos;s #! line is not executable.</source>
        <translation>Ein Administrator muss allen Benutzern den Zugang zu diesem Ordner und den übergeordneten erlauben. Der Fehler tritt auch auf, wenn das Programm in der #!-Zeile des Skripts nicht ausführbar ist.</translation>
    </message>
    <message>
        <source>srun asked for node names that are not among the job&apos;s nodes, or for more resources than the job has on those nodes.</source>
        <translation>srun hat Knotennamen angefordert, die nicht zu den Knoten des Jobs gehören, oder mehr Ressourcen, als der Job auf diesen Knoten hat.</translation>
    </message>
    <message>
        <source>Give srun the names in SLURM_JOB_NODELIST exactly as they are, with no domain added. Do not let srun ask for more resources than the job asks for.</source>
        <translation>Geben Sie srun die Namen aus SLURM_JOB_NODELIST unverändert und ohne angehängte Domain. Lassen Sie srun nicht mehr Ressourcen anfordern als den Job.</translation>
    </message>
    <message>
        <source>The script tried to use more resources than the job was given.</source>
        <translation>Das Skript wollte mehr Ressourcen nutzen, als der Job erhalten hat.</translation>
    </message>
    <message>
        <source>no load is reported, so the thresholds are not the cause</source>
        <translation>es wird keine Last gemeldet, die Schwellwerte sind also nicht die Ursache</translation>
    </message>
    <message>
        <source>suspended, because it is subordinate to a busy queue</source>
        <translation>suspendiert, weil sie einer belegten Queue untergeordnet ist</translation>
    </message>
    <message>
        <source>Restore what operation %1 changed</source>
        <translation>Wiederherstellen, was Vorgang %1 geändert hat</translation>
    </message>
    <message>
        <source>ClusterDeck cannot add accounts or users on this scheduler.</source>
        <translation>Bei diesem Scheduler kann ClusterDeck keine Konten oder Benutzer hinzufügen.</translation>
    </message>
    <message>
        <source>The log shows no node named %1 that is without jobs.</source>
        <translation>Das Log zeigt keinen Knoten namens %1, der ohne Jobs ist.</translation>
    </message>
    <message>
        <source>Only the log was read. To read the scaling group too, set an AWS region in the autoscaling settings.</source>
        <translation>Nur das Log wurde gelesen. Damit auch die Skalierungsgruppe gelesen wird, geben Sie in den Autoscaling-Einstellungen eine AWS-Region an.</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 einstellen</translation>
    </message>
    <message>
        <source>A cloud group has no idle timeout of its own. Set %1 in the autoscaler that controls the group, if the autoscaler has such a setting.</source>
        <translation>Eine Cloud-Gruppe hat keine eigene Leerlaufzeit. Stellen Sie %1 in dem Autoscaler ein, der sie steuert, sofern er eine solche Einstellung hat.</translation>
    </message>
    <message>
        <source>%1 has no node, so ClusterDeck cannot tell which queues the group serves, or how many cores a node has.</source>
        <translation>%1 hat keinen Knoten, daher kann ClusterDeck nicht erkennen, welche Queues die Gruppe bedient oder wie viele Kerne ein Knoten hat.</translation>
    </message>
    <message>
        <source>Give the queues and the number of cores per node.</source>
        <translation>Geben Sie die Queues und die Zahl der Kerne je Knoten an.</translation>
    </message>
    <message>
        <source>The group does not report the idle timeout of its autoscaler. The figures for the current settings assume %1.</source>
        <translation>Die Gruppe gibt die Leerlaufzeit ihres Autoscalers nicht an. Die Zahlen für die aktuellen Einstellungen gehen von %1 aus.</translation>
    </message>
    <message>
        <source>These groups of nodes have only one node in service, so during some steps they cannot start any job: %1.</source>
        <translation>Diese Knotengruppen haben nur einen Knoten in Betrieb und können daher in manchen Schritten keinen Job starten: %1.</translation>
    </message>
    <message>
        <source>The search first reproduces the symptom, and at the end confirms the result with and without the culprit. For one culprit, this takes up to %1.</source>
        <translation>Die Suche reproduziert zuerst das Symptom und bestätigt das Ergebnis am Ende mit dem Verursacher und ohne ihn. Bei einem Verursacher braucht das bis zu %1.</translation>
    </message>
    <message>
        <source>The search names a node only when it is at least 99% sure. A steady symptom takes about %1. A symptom that comes and goes, or has several culprits, takes more: at most %2.</source>
        <translation>Die Suche nennt einen Knoten erst, wenn sie zu mindestens 99 % sicher ist. Ein beständiges Symptom braucht etwa %1. Ein Symptom, das nur manchmal auftritt oder mehrere Verursacher hat, braucht mehr: höchstens %2.</translation>
    </message>
    <message>
        <source>Each step takes some suspects offline, at most %1 at once. The plan shows only the first command of each kind.</source>
        <translation>Jeder Schritt nimmt einige Verdächtige offline, höchstens %1 zugleich. Angezeigt wird jeweils der erste Befehl jeder Art.</translation>
    </message>
    <message>
        <source>%1 The search waits for those jobs to end, and until then such a node starts no new job. These nodes have jobs now: %2</source>
        <translation>%1 Die Suche wartet auf das Ende dieser Jobs, und bis dahin startet ein solcher Knoten keinen neuen Job. Diese Knoten haben derzeit Jobs: %2</translation>
    </message>
    <message>
        <source>This scheduler does not record why a node is offline. If a node that the search has taken offline should stay offline, take it offline in ClusterDeck. If you use the scheduler&apos;s own command, the search cannot tell, and brings the node back online.</source>
        <translation>Dieser Scheduler speichert nicht, warum ein Knoten offline ist. Soll ein Knoten offline bleiben, den die Suche offline genommen hat, nehmen Sie ihn in ClusterDeck offline. Den eigenen Befehl des Schedulers bemerkt die Suche nicht, und sie nimmt den Knoten wieder online.</translation>
    </message>
    <message>
        <source>An autoscaler may bring these nodes online, or stop them, while the search keeps them offline: %1. Pause the autoscaler, or leave these nodes out.</source>
        <translation>Ein Autoscaler kann diese Knoten online bringen oder anhalten, während die Suche sie offline hält: %1. Pausieren Sie den Autoscaler, oder lassen Sie diese Knoten weg.</translation>
    </message>
    <message>
        <source>The probe job needs a core on every suspect, and waits up to %1 for the cores. Leave out any of these nodes that will stay busy or reserved for longer: %2</source>
        <translation>Der Probe-Job braucht auf jedem Verdächtigen einen Kern und wartet bis zu %1 darauf. Lassen Sie Knoten weg, die länger belegt oder reserviert bleiben: %2</translation>
    </message>
    <message>
        <source>The probe job needs an open queue that contains all the suspects.</source>
        <translation>Der Probe-Job braucht eine offene Queue, die alle Verdächtigen enthält.</translation>
    </message>
    <message>
        <source>The search must be allowed to take at least one node offline.</source>
        <translation>Die Suche muss mindestens einen Knoten offline nehmen dürfen.</translation>
    </message>
    <message>
        <source>To take no node offline, use the gentle mode.</source>
        <translation>Um keinen Knoten offline zu nehmen, verwenden Sie den schonenden Modus.</translation>
    </message>
    <message>
        <source>Use a job that runs on the suspects and is judged by its exit status or run time, or let nodes go offline.</source>
        <translation>Verwenden Sie einen Job, der auf den Verdächtigen läuft und nach Exit-Status oder Laufzeit bewertet wird, oder lassen Sie Knoten offline gehen.</translation>
    </message>
    <message>
        <source>A probe that runs on the suspects needs at least two suspects that are in service.</source>
        <translation>Eine Probe, die auf den Verdächtigen läuft, braucht mindestens zwei Verdächtige, die in Betrieb sind.</translation>
    </message>
    <message>
        <source>Nodes that are out of service are skipped: %1</source>
        <translation>Knoten, die außer Betrieb sind, werden übersprungen: %1</translation>
    </message>
    <message>
        <source>The search continues after the %1 already done.</source>
        <translation>Die Suche wird fortgesetzt; bereits ausgeführt: %1.</translation>
    </message>
    <message>
        <source>The bisection was interrupted. Recover it first.</source>
        <translation>Die Bisektion wurde unterbrochen. Starten Sie zuerst die Wiederherstellung.</translation>
    </message>
    <message>
        <source>Wait for the bisection to finish. If that workstation is gone, use Diagnostics, or “recover --foreign”.</source>
        <translation>Warten Sie das Ende der Bisektion ab. Gibt es jenen Arbeitsplatz nicht mehr, verwenden Sie „Diagnose“ oder „recover --foreign“.</translation>
    </message>
    <message>
        <source>The cluster could not be restored. %1</source>
        <translation>Der Cluster konnte nicht wiederhergestellt werden. %1</translation>
    </message>
    <message>
        <source>Nodes may still be offline. Recover operation %1 as soon as the problem is fixed.</source>
        <translation>Möglicherweise sind noch Knoten offline. Starten Sie die Wiederherstellung für Vorgang %1, sobald das Problem behoben ist.</translation>
    </message>
    <message>
        <source>Somebody else took %1 out of service during the search, and a new check did not confirm the result of the search. The symptom may depend on how many nodes are in use.</source>
        <translation>Jemand anderes hat %1 während der Suche außer Betrieb genommen, und eine neue Prüfung hat das Ergebnis der Suche nicht bestätigt. Das Symptom hängt vielleicht davon ab, wie viele Knoten in Gebrauch sind.</translation>
    </message>
    <message>
        <source>These nodes stay offline, because somebody else took them offline too: %1</source>
        <translation>Diese Knoten bleiben offline, weil auch jemand anderes sie offline genommen hat: %1</translation>
    </message>
    <message>
        <source>These suspects went out of service during the search, but the search did not cause that: %1</source>
        <translation>Diese Verdächtigen gingen während der Suche außer Betrieb, aber nicht durch sie: %1</translation>
    </message>
    <message>
        <source>The symptom has not shown since these suspects went out of service: %1. The search did not take them offline. They may be the cause, but that is not confirmed.</source>
        <translation>Das Symptom ist nicht mehr aufgetreten, seit diese Verdächtigen außer Betrieb gingen: %1. Die Suche hat sie nicht offline genommen. Sie können die Ursache sein, aber das ist nicht bestätigt.</translation>
    </message>
    <message>
        <source>The search ended, because an autoscaler stops the nodes that the search takes offline. Pause the autoscaler, and search again.</source>
        <translation>Die Suche wurde beendet, weil ein Autoscaler die Knoten anhält, die die Suche offline nimmt. Pausieren Sie den Autoscaler, und suchen Sie erneut.</translation>
    </message>
    <message>
        <source>Search again when these nodes are back online.</source>
        <translation>Suchen Sie erneut, wenn diese Knoten wieder online sind.</translation>
    </message>
    <message>
        <source>Jobs were still running on %1 after %2, so the search stopped. Allow more time, or search without waiting for nodes to empty.</source>
        <translation>Auf %1 liefen nach %2 noch Jobs, daher wurde die Suche gestoppt. Räumen Sie mehr Zeit ein oder suchen Sie, ohne auf leere Knoten zu warten.</translation>
    </message>
    <message>
        <source>Most likely so far: %1 (probability %2)</source>
        <translation>Bisher am wahrscheinlichsten: %1 (Wahrscheinlichkeit %2)</translation>
    </message>
    <message>
        <source>The symptom showed in every probe, so no set of up to %1 explains it. The cause lies elsewhere, or in more nodes. To widen the search, allow more nodes offline at once.</source>
        <translation>Das Symptom trat bei jeder Probe auf, daher erklärt es keine Menge von bis zu %1. Die Ursache liegt woanders oder in mehr Knoten. Um die Suche auszuweiten, lassen Sie mehr Knoten zugleich offline gehen.</translation>
    </message>
    <message>
        <source>The symptom did not come back with the last suspect, so no node is blamed. The symptom may have stopped by itself, or may depend on how many nodes are in use.</source>
        <translation>Das Symptom kehrte mit dem letzten Verdächtigen nicht zurück, daher wird kein Knoten als Verursacher benannt. Das Symptom kann von selbst aufgehört haben oder davon abhängen, wie viele Knoten im Einsatz sind.</translation>
    </message>
    <message>
        <source>The probe gave no clear result several times in a row.</source>
        <translation>Die Probe blieb mehrmals hintereinander unklar.</translation>
    </message>
    <message>
        <source>The probe job has not started: %1.</source>
        <translation>Der Probejob ist nicht gestartet: %1.</translation>
    </message>
    <message>
        <source>It needs nodes that have no free core: %1.</source>
        <translation>Er braucht Knoten, die keinen freien Kern haben: %1.</translation>
    </message>
    <message>
        <source>the scheduler no longer has a record of the job</source>
        <translation>der Scheduler führt den Job nicht mehr</translation>
    </message>
    <message>
        <source>If the probe can fail without a bad node in as many as half of its runs, search again to be sure. Such a probe blames a healthy node by chance in about 1 of 20 searches.</source>
        <translation>Falls die Probe auch ohne defekten Knoten in bis zur Hälfte ihrer Läufe fehlschlagen kann, suchen Sie zur Sicherheit noch einmal. Eine solche Probe nennt in etwa 1 von 20 Suchen zufällig einen gesunden Knoten.</translation>
    </message>
    <message>
        <source>The symptom did not show in %1, so there was nothing to search for. If the symptom is rare, use a probe that tries for longer.</source>
        <translation>Das Symptom zeigte sich in %1 nicht, also gab es nichts zu suchen. Ist das Symptom selten, verwenden Sie eine Probe, die es länger versucht.</translation>
    </message>
    <message>
        <source>The symptom went away whenever any %1 or more were left out, and never when fewer were left out. The symptom seems to depend on how many nodes are in use. Check what the nodes share, such as a file server, a switch or a licence server.</source>
        <translation>Das Symptom verschwand immer, wenn %1 oder mehr ausgelassen wurden, gleich welche, und nie bei weniger. Das Symptom scheint davon abzuhängen, wie viele Knoten in Gebrauch sind. Prüfen Sie, was die Knoten gemeinsam nutzen, etwa einen Dateiserver, einen Switch oder einen Lizenzserver.</translation>
    </message>
    <message>
        <source>The search reached its limit of %1 before it was sure of any node. The symptom showed in %2 of the probes. With a probe that shows the symptom more often, the search would be shorter.</source>
        <translation>Die Suche erreichte ihre Grenze von %1, bevor sie bei einem Knoten sicher war. Das Symptom zeigte sich in %2 der Proben. Mit einer Probe, die das Symptom öfter zeigt, wäre die Suche kürzer.</translation>
    </message>
    <message>
        <source>Look for several nodes</source>
        <translation>Mehrere Knoten suchen</translation>
    </message>
    <message>
        <source>Confirm symptom stops</source>
        <translation>Verschwinden bestätigen</translation>
    </message>
    <message>
        <source>Confirm symptom returns</source>
        <translation>Rückkehr bestätigen</translation>
    </message>
    <message>
        <source>The history and the operations of %1 were recorded with %2, and would be mixed with those of another scheduler.</source>
        <translation>Der Verlauf und die Vorgänge von %1 wurden mit %2 aufgezeichnet und würden mit denen eines anderen Schedulers vermischt.</translation>
    </message>
    <message>
        <source>its recorded history, since %1</source>
        <translation>seinen aufgezeichneten Verlauf seit %1</translation>
    </message>
    <message>
        <source>its alerts (%1)</source>
        <translation>seine Alarme (%1)</translation>
    </message>
    <message>
        <source>the ability to undo its operations (%1)</source>
        <translation>die Möglichkeit, seine Vorgänge rückgängig zu machen (%1)</translation>
    </message>
    <message>
        <source>If you remove %1, you lose:</source>
        <translation>Wenn Sie %1 entfernen, verlieren Sie:</translation>
    </message>
    <message>
        <source>Recover the operation first. If the cluster no longer exists, use “cluster remove --force”.</source>
        <translation>Starten Sie zuerst die Wiederherstellung des Vorgangs. Gibt es den Cluster nicht mehr, verwenden Sie „cluster remove --force“.</translation>
    </message>
    <message>
        <source>The head node has no file %1. If Moab logs to syslog, give the path of the syslog file.</source>
        <translation>Auf dem Head-Node gibt es keine Datei %1. Schreibt Moab ins Syslog, geben Sie den Pfad der Syslog-Datei an.</translation>
    </message>
    <message>
        <source>No line of this text has a timestamp in the format of Moab&apos;s log or of syslog.</source>
        <translation>Keine Zeile dieses Texts hat einen Zeitstempel im Format von Moabs Log oder des Syslogs.</translation>
    </message>
    <message>
        <source>Job %1 is neither in the queue nor in the log.</source>
        <translation>Job %1 steht weder in der Queue noch im Log.</translation>
    </message>
    <message>
        <source>This scheduler does not defer jobs, so only the nodes were checked.</source>
        <translation>Dieser Scheduler stellt keine Jobs zurück, daher wurden nur die Knoten untersucht.</translation>
    </message>
    <message>
        <source>Process %1 on %2 is “%3”, belongs to %4, and has run for %5. %6 is sent only if the process id still belongs to that process.</source>
        <translation>Prozess %1 auf %2 ist „%3“, gehört %4 und läuft seit %5. %6 wird nur gesendet, wenn die Prozess-ID noch zu diesem Prozess gehört.</translation>
    </message>
    <message>
        <source>Before it releases the job, ClusterDeck waits up to %1 for the load to fall. Otherwise the job would be deferred again.</source>
        <translation>Vor der Freigabe des Jobs wartet ClusterDeck bis zu %1 darauf, dass die Last sinkt. Sonst würde der Job erneut zurückgestellt.</translation>
    </message>
    <message>
        <source>No node is drained and no process is ended. If the cause is still there, the job will be deferred again.</source>
        <translation>Kein Knoten wird geleert und kein Prozess beendet. Besteht die Ursache weiter, wird der Job erneut zurückgestellt.</translation>
    </message>
    <message>
        <source>These nodes were not searched, because they have jobs or are down: %1</source>
        <translation>Diese Knoten wurden nicht durchsucht, weil sie Jobs haben oder ausgefallen sind: %1</translation>
    </message>
    <message>
        <source>Only %1 nodes are searched at a time, so these nodes were not searched: %2</source>
        <translation>Es werden nur %1 Knoten auf einmal durchsucht, daher wurden diese Knoten nicht durchsucht: %2</translation>
    </message>
    <message>
        <source>Process %1 is %2, which the node or the scheduler needs. ClusterDeck will not end it.</source>
        <translation>Prozess %1 ist %2 und wird vom Knoten oder vom Scheduler gebraucht. ClusterDeck beendet ihn nicht.</translation>
    </message>
    <message>
        <source>The current findings are: %1</source>
        <translation>Derzeit gibt es diese Befunde: %1</translation>
    </message>
    <message>
        <source>Job %1 is not among the waiting jobs that have a priority.</source>
        <translation>Job %1 gehört nicht zu den wartenden Jobs, die eine Priorität haben.</translation>
    </message>
    <message>
        <source>A job that is running, held or not yet eligible has no priority.</source>
        <translation>Ein laufender, zurückgehaltener oder noch nicht startberechtigter Job hat keine Priorität.</translation>
    </message>
    <message>
        <source>Write it like job-size=0. The factors are: %1.</source>
        <translation>Beispiel: job-size=0. Die Faktoren sind: %1.</translation>
    </message>
    <message>
        <source>The job&apos;s priority goes from %L1 to %L2, and its place in the queue from %3 to %4.</source>
        <translation>Die Priorität des Jobs ändert sich von %L1 auf %L2, sein Platz in der Queue von %3 auf %4.</translation>
    </message>
    <message>
        <source>This change can be undone while the job waits.</source>
        <translation>Diese Änderung lässt sich rückgängig machen, solange der Job wartet.</translation>
    </message>
    <message>
        <source>The snapshot contains the real names of users, accounts and jobs, and real paths. It contains no job environments.</source>
        <translation>Der Snapshot enthält die echten Namen von Benutzern, Konten und Jobs sowie echte Pfade. Job-Umgebungen enthält er nicht.</translation>
    </message>
    <message>
        <source>Jobs that ended: %L1. Failed: %L2.</source>
        <translation>Beendete Jobs: %L1. Fehlgeschlagen: %L2.</translation>
    </message>
    <message>
        <source>%1 is under way on %2, until %3.</source>
        <translation>%1 läuft auf %2, bis %3.</translation>
    </message>
    <message>
        <source>%1 starts on %2 in %3, at %4.</source>
        <translation>%1 beginnt auf %2 in %3 (%4).</translation>
    </message>
    <message>
        <source>%1 is neither a job nor a queue in an error state.</source>
        <translation>%1 ist weder ein Job noch eine Queue im Fehlerzustand.</translation>
    </message>
    <message>
        <source>Not selected, so not cleared: %1</source>
        <translation>Nicht ausgewählt, daher nicht zurückgesetzt: %1</translation>
    </message>
    <message>
        <source>Queues no longer in error (%1): %2</source>
        <translation>Queues wieder fehlerfrei (%1): %2</translation>
    </message>
    <message>
        <source>ClusterDeck cannot tell whether the operation is still running on that workstation. Ask its user first.</source>
        <translation>ClusterDeck kann nicht erkennen, ob der Vorgang auf jenem Arbeitsplatz noch läuft. Fragen Sie zuerst dessen Benutzer.</translation>
    </message>
    <message>
        <source>The head node could not run “%1” on this node.</source>
        <translation>Der Head-Node konnte „%1“ auf diesem Knoten nicht ausführen.</translation>
    </message>
    <message>
        <source>Give a command, and a timeout of at least one second.</source>
        <translation>Geben Sie einen Befehl und ein Timeout von mindestens einer Sekunde an.</translation>
    </message>
    <message>
        <source>The checks that could run found no fault.</source>
        <translation>Die Prüfungen, die laufen konnten, haben keinen Fehler gefunden.</translation>
    </message>
    <message>
        <source>These nodes were not tried again, because a login to them hung within the last hour: %1. To check them anyway, give their names.</source>
        <translation>Auf diesen Knoten hing in der letzten Stunde eine Anmeldung, daher gab es keinen neuen Versuch: %1. Geben Sie sie ausdrücklich an, um sie zu prüfen.</translation>
    </message>
    <message>
        <source>These nodes were skipped, because they are powered down or starting: %1.</source>
        <translation>Diese Knoten wurden übersprungen, weil sie abgeschaltet sind oder gerade starten: %1.</translation>
    </message>
    <message>
        <source>These results are from %1.</source>
        <translation>Stand dieser Ergebnisse: %1.</translation>
    </message>
    <message>
        <source>The scheduler already holds job %1 after an error, and cannot add a second hold. From now on, “clear all” on %2 skips that job.</source>
        <translation>Der Scheduler hält Job %1 nach einem Fehler bereits zurück und kann keine zweite Sperre setzen. Von nun an überspringt „Alle zurücksetzen“ auf %2 diesen Job.</translation>
    </message>
    <message>
        <source>If the job is safe to run twice, its owner can mark it as rerunnable. The owner can also cancel the job and submit it again.</source>
        <translation>Ist ein zweiter Lauf unbedenklich, kann der Besitzer den Job als wiederholbar markieren. Er kann den Job auch abbrechen und neu einreichen.</translation>
    </message>
    <message>
        <source>These jobs are skipped, because they are not waiting or are already held: %1</source>
        <translation>Diese Jobs werden übersprungen, weil sie nicht warten oder bereits zurückgehalten sind: %1</translation>
    </message>
    <message>
        <source>These jobs are skipped, because they are not running: %1</source>
        <translation>Diese Jobs werden übersprungen, weil sie nicht laufen: %1</translation>
    </message>
    <message>
        <source>These jobs are already ending: %1</source>
        <translation>Diese Jobs werden bereits beendet: %1</translation>
    </message>
    <message>
        <source>%1 will accept no new jobs. The jobs that are already in it stay there.</source>
        <translation>%1 wird keine neuen Jobs annehmen. Die vorhandenen Jobs bleiben darin.</translation>
    </message>
    <message>
        <source>%1 will start no jobs. Running jobs continue.</source>
        <translation>%1 wird keine Jobs starten. Laufende Jobs laufen weiter.</translation>
    </message>
    <message>
        <source>Job %1 is not in the queue.</source>
        <translation>Job %1 ist nicht in der Queue.</translation>
    </message>
    <message>
        <source>The components of a heterogeneous job belong together, so this action applies to all of these jobs: %1</source>
        <translation>Die Komponenten eines heterogenen Jobs gehören zusammen, daher betrifft diese Aktion alle diese Jobs: %1</translation>
    </message>
    <message>
        <source>Change the priority of job %1</source>
        <translation>Priorität von Job %1 ändern</translation>
    </message>
    <message>
        <source>These jobs are skipped, because they are not waiting or already have that priority: %1</source>
        <translation>Diese Jobs werden übersprungen, weil sie nicht warten oder diese Priorität schon haben: %1</translation>
    </message>
    <message>
        <source>%1 has a time limit of %2. A job that was submitted without a time limit will get this limit instead of its current limit. A job that asked for more time cannot start there.</source>
        <translation>%1 hat ein Zeitlimit von %2. Ein ohne Zeitlimit eingereichter Job erhält dieses Limit anstelle seines jetzigen. Ein Job, der mehr Zeit angefordert hat, kann dort nicht starten.</translation>
    </message>
    <message>
        <source>%1 has a time limit of only %2. A job that asks for more time cannot start there.</source>
        <translation>%1 hat ein Zeitlimit von nur %2. Ein Job, der mehr Zeit anfordert, kann dort nicht starten.</translation>
    </message>
    <message>
        <source>The only way to remove the job is to mark %1 as down, and that would also end job %2.</source>
        <translation>Der Job ließe sich nur entfernen, indem %1 als ausgefallen markiert wird, und das würde auch Job %2 beenden.</translation>
    </message>
    <message>
        <source>“%1” is not a duration between one minute and one year.</source>
        <translation>„%1“ ist keine Dauer zwischen einer Minute und einem Jahr.</translation>
    </message>
    <message>
        <source>Nothing was changed. To edit the job, requeue and hold it first.</source>
        <translation>Nichts wurde geändert. Um den Job zu bearbeiten, reihen Sie ihn zuerst neu ein und halten Sie ihn zurück.</translation>
    </message>
    <message>
        <source>Most schedulers let only an administrator raise a time limit, even to undo a change.</source>
        <translation>Bei den meisten Schedulern darf nur ein Administrator ein Zeitlimit erhöhen, auch beim Rückgängigmachen.</translation>
    </message>
    <message>
        <source>The cluster keeps no accounting, so these are only the jobs that ClusterDeck saw while it was polling. Short jobs, and jobs that ran while ClusterDeck was closed, are missing.</source>
        <translation>Der Cluster führt kein Accounting, daher sind dies nur die Jobs, die ClusterDeck bei seinen Abfragen gesehen hat. Kurze Jobs fehlen, ebenso Jobs, die liefen, während ClusterDeck geschlossen war.</translation>
    </message>
    <message>
        <source>More than %L1 jobs ended in this period.</source>
        <translation>In diesem Zeitraum wurden mehr als %L1 Jobs beendet.</translation>
    </message>
    <message>
        <source>Choose a shorter period.</source>
        <translation>Wählen Sie einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>The last observation before that time was at %1.</source>
        <translation>Die letzte Beobachtung davor ist vom %1.</translation>
    </message>
    <message>
        <source>The next observation was at %1.</source>
        <translation>Die nächste Beobachtung ist vom %1.</translation>
    </message>
    <message>
        <source>ClusterDeck records the cluster only while the console is open or “collect” runs.</source>
        <translation>ClusterDeck zeichnet den Cluster nur auf, solange die Konsole geöffnet ist oder „collect“ läuft.</translation>
    </message>
    <message>
        <source>A restart of %1 can end a node&apos;s jobs, and jobs may be running on %2.</source>
        <translation>Ein Neustart von %1 kann die Jobs eines Knotens beenden, und auf %2 laufen möglicherweise Jobs.</translation>
    </message>
    <message>
        <source>The daemon did not restart on these nodes:
%1</source>
        <translation>Auf diesen Knoten wurde der Daemon nicht neu gestartet:
%1</translation>
    </message>
    <message>
        <source>This account must be able to reach the nodes with ssh from the head node, as root or with sudo. The daemon&apos;s log may say more.</source>
        <translation>Dieses Konto muss die Knoten vom Head-Node aus per ssh erreichen können, als root oder mit sudo. Das Log des Daemons sagt vielleicht mehr.</translation>
    </message>
    <message>
        <source>The daemon&apos;s service is restarted through ssh from the head node, with sudo unless the account is root. Nodes that are offline stay offline.</source>
        <translation>Der Dienst des Daemons wird per ssh vom Head-Node aus neu gestartet, mit sudo, sofern das Konto nicht root ist. Knoten, die offline sind, bleiben offline.</translation>
    </message>
    <message>
        <source>Reservation %1 already includes some of these nodes during that time.</source>
        <translation>Reservierung %1 belegt in dieser Zeit bereits einige dieser Knoten.</translation>
    </message>
    <message>
        <source>The earliest clean start (no overlap with a running job) is %1.</source>
        <translation>Der früheste konfliktfreie Beginn (ohne Überschneidung mit einem laufenden Job) ist %1.</translation>
    </message>
    <message>
        <source>Reservation %1 has options that could be lost if its nodes are changed.</source>
        <translation>Reservierung %1 hat Optionen, die bei einer Änderung ihrer Knoten verloren gehen könnten.</translation>
    </message>
    <message>
        <source>Jobs that wait for the reserved nodes may start at once.</source>
        <translation>Jobs, die auf die reservierten Knoten warten, können sofort starten.</translation>
    </message>
    <message>
        <source>The reservation has begun, so it cannot be created again as it was.</source>
        <translation>Die Reservierung hat bereits begonnen und lässt sich daher nicht wieder so anlegen, wie sie war.</translation>
    </message>
    <message>
        <source>The reservation has options that ClusterDeck could not restore.</source>
        <translation>Die Reservierung hat Optionen, die ClusterDeck nicht wiederherstellen könnte.</translation>
    </message>
    <message>
        <source>A node returns to service only if the health check finds no new problem.</source>
        <translation>Ein Knoten geht nur wieder in Betrieb, wenn die Zustandsprüfung kein neues Problem findet.</translation>
    </message>
    <message>
        <source>Somebody has already taken %1 offline. These nodes are included, and stay offline afterwards.</source>
        <translation>Jemand hat %1 bereits offline genommen. Diese Knoten werden einbezogen und bleiben danach offline.</translation>
    </message>
    <message>
        <source>Give a command to run, or choose to reboot the nodes.</source>
        <translation>Geben Sie einen auszuführenden Befehl an, oder lassen Sie die Knoten neu starten.</translation>
    </message>
    <message>
        <source>The health check is skipped, because the nodes cannot be read: %1</source>
        <translation>Die Zustandsprüfung entfällt, weil sich die Knoten nicht auslesen lassen: %1</translation>
    </message>
    <message>
        <source>%1 may have been updated or rebooted, and stay out of service because they have not been checked. Resume the operation to finish these nodes.</source>
        <translation>Die Knoten %1 wurden möglicherweise aktualisiert oder neu gestartet und bleiben außer Betrieb, weil sie ungeprüft sind. Setzen Sie den Vorgang fort, um ihn für sie abzuschließen.</translation>
    </message>
    <message>
        <source>The node is powered down or starting.</source>
        <translation>Der Knoten ist abgeschaltet oder startet gerade.</translation>
    </message>
    <message>
        <source>The node is down or does not answer, so ClusterDeck cannot tell whether it is empty.</source>
        <translation>Der Knoten ist ausgefallen oder antwortet nicht, daher kann ClusterDeck nicht feststellen, ob er leer ist.</translation>
    </message>
    <message>
        <source>The node cannot be taken offline.</source>
        <translation>Der Knoten lässt sich nicht offline nehmen.</translation>
    </message>
    <message>
        <source>A timer or a bisection keeps the node offline, and could bring it online at any moment.</source>
        <translation>Ein Timer oder eine Bisektion hält den Knoten offline und könnte ihn jederzeit online nehmen.</translation>
    </message>
    <message>
        <source>%1 is still out of service (%2). Resume the operation to finish this node.</source>
        <translation>%1 ist weiterhin außer Betrieb (%2). Setzen Sie den Vorgang fort, um ihn für diesen Knoten abzuschließen.</translation>
    </message>
    <message>
        <source>Somebody has taken the node offline since the plan was made.</source>
        <translation>Jemand hat den Knoten offline genommen, seit der Plan erstellt wurde.</translation>
    </message>
    <message>
        <source>Somebody has brought the node online, or changed its offline reason.</source>
        <translation>Jemand hat den Knoten online genommen oder seinen Offline-Grund geändert.</translation>
    </message>
    <message>
        <source>The node went down while its jobs were finishing, and stays out of service.</source>
        <translation>Der Knoten ist ausgefallen, während seine Jobs zu Ende liefen, und bleibt außer Betrieb.</translation>
    </message>
    <message>
        <source>Jobs are still running on the node.</source>
        <translation>Auf dem Knoten laufen noch Jobs.</translation>
    </message>
    <message>
        <source>Job %1 is still on the node.</source>
        <translation>Job %1 ist noch auf dem Knoten.</translation>
    </message>
    <message>
        <source>The node&apos;s health cannot be checked, so the node was left as it was.</source>
        <translation>Der Zustand des Knotens lässt sich nicht prüfen, daher blieb der Knoten unverändert.</translation>
    </message>
    <message>
        <source>The node&apos;s boot time cannot be read, so the node was left as it was.</source>
        <translation>Die Bootzeit des Knotens lässt sich nicht lesen, daher blieb der Knoten unverändert.</translation>
    </message>
    <message>
        <source>The node has booted, but the scheduler has not heard from it within %1. The node stays out of service.</source>
        <translation>Der Knoten ist hochgefahren, hat sich aber nicht innerhalb von %1 beim Scheduler gemeldet. Er bleibt außer Betrieb.</translation>
    </message>
    <message>
        <source>The node has not come back with a new boot time within %1, and stays out of service.</source>
        <translation>Der Knoten ist nicht innerhalb von %1 mit einer neuen Bootzeit zurückgekehrt und bleibt außer Betrieb.</translation>
    </message>
    <message>
        <source>The node&apos;s health cannot be checked.</source>
        <translation>Der Zustand des Knotens lässt sich nicht prüfen.</translation>
    </message>
    <message>
        <source>The node is not healthy, and stays out of service. %1</source>
        <translation>Der Knoten ist nicht in Ordnung und bleibt außer Betrieb. %1</translation>
    </message>
    <message>
        <source>The node stays out of service: %1</source>
        <translation>Der Knoten bleibt außer Betrieb: %1</translation>
    </message>
    <message>
        <source>The node was offline with the reason “%1”, and somebody or something has brought it online.</source>
        <translation>Der Knoten war mit dem Grund „%1“ offline, und jemand oder etwas hat ihn online geschaltet.</translation>
    </message>
    <message>
        <source>A bisection has taken these nodes offline. They will now stay offline when the bisection ends: %1</source>
        <translation>Eine Bisektion hat diese Knoten offline genommen. Sie bleiben nun auch nach dem Ende der Bisektion offline: %1</translation>
    </message>
    <message>
        <source>These nodes are offline, with a timer to bring them back. The timer is cancelled, and the current reason is kept: %1</source>
        <translation>Diese Knoten sind offline, mit einem Timer für ihre Rückkehr. Der Timer wird gelöscht, und der jetzige Grund bleibt: %1</translation>
    </message>
    <message>
        <source>These queue instances are already disabled. They will now stay disabled when ClusterDeck opens their queue: %1</source>
        <translation>Diese Queue-Instanzen sind bereits deaktiviert. Sie bleiben nun auch deaktiviert, wenn ClusterDeck ihre Queue öffnet: %1</translation>
    </message>
    <message>
        <source>%1 is down, with a timer to bring it back. This change cancels the timer, and an undo does not set the timer again.</source>
        <translation>%1 ist außer Betrieb, mit einem Timer für die Rückkehr. Diese Änderung löscht den Timer, und ein Rückgängigmachen setzt ihn nicht wieder.</translation>
    </message>
    <message>
        <source>These nodes are already out of service, and keep their current reason: %1</source>
        <translation>Diese Knoten sind bereits außer Betrieb und behalten ihren bisherigen Grund: %1</translation>
    </message>
    <message>
        <source>These nodes are down, so they keep their current reason: %1</source>
        <translation>Diese Knoten sind ausgefallen und behalten daher ihren bisherigen Grund: %1</translation>
    </message>
    <message>
        <source>These nodes are skipped, because they are not offline: %1</source>
        <translation>Diese Knoten werden übersprungen, weil sie nicht offline sind: %1</translation>
    </message>
    <message>
        <source>These nodes were taken out of service outside ClusterDeck, so check that the reason no longer applies: %1</source>
        <translation>Diese Knoten wurden außerhalb von ClusterDeck außer Betrieb genommen; vergewissern Sie sich, dass der Grund nicht mehr gilt: %1</translation>
    </message>
    <message>
        <source>The command may have run on some of the nodes.</source>
        <translation>Der Befehl ist möglicherweise auf einigen der Knoten gelaufen.</translation>
    </message>
    <message>
        <source>The command runs on %1 through clusrun. ClusterDeck waits about %2, and does not stop a command that takes longer.</source>
        <translation>Der Befehl läuft über clusrun auf %1. ClusterDeck wartet etwa %2 und beendet einen Befehl nicht, der länger dauert.</translation>
    </message>
    <message>
        <source>The command runs on %1 under your account, through ssh from the head node, for at most %2 on each node.</source>
        <translation>Der Befehl läuft unter Ihrem Konto per ssh vom Head-Node aus auf %1, je Knoten höchstens %2 lang.</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>%1 passed the test earlier, but not at the end. So the fault may lie in something that the nodes share.</source>
        <translation>%1: zuvor bestanden, am Ende nicht mehr. Der Fehler kann also in etwas liegen, das die Knoten gemeinsam haben.</translation>
    </message>
    <message>
        <source>The test fails on %1, even when paired with two different good nodes.</source>
        <translation>Der Test schlägt auf %1 fehl, auch im Paar mit zwei verschiedenen guten Knoten.</translation>
    </message>
    <message>
        <source>The test is slow on %1, even when paired with two different good nodes.</source>
        <translation>Der Test ist auf %1 langsam, auch im Paar mit zwei verschiedenen guten Knoten.</translation>
    </message>
    <message>
        <source>the test did not end within %1</source>
        <translation>der Test endete nicht innerhalb von %1</translation>
    </message>
    <message>
        <source>the test&apos;s output has no number after “%1”</source>
        <translation>die Ausgabe des Tests enthält keine Zahl nach „%1“</translation>
    </message>
    <message>
        <source>Each node of a bad pair is then tested with a node that passed. A node is blamed only after a further test with a second good node. No node goes offline.</source>
        <translation>Jeder Knoten eines schlechten Paars wird dann mit einem Knoten getestet, der bestanden hat. Als defekt gilt ein Knoten erst nach einem weiteren Test mit einem zweiten guten Knoten. Kein Knoten geht offline.</translation>
    </message>
    <message>
        <source>Each job takes two whole nodes with their GPUs. A job waits up to %1 for the nodes, and its time limit is the same.</source>
        <translation>Jeder Job belegt zwei ganze Knoten samt GPUs. Ein Job wartet bis zu %1 auf die Knoten, und sein Zeitlimit ist ebenso lang.</translation>
    </message>
    <message>
        <source>Each job takes one core on each node, and no GPU. A job waits up to %1 for the cores, and its time limit is the same.</source>
        <translation>Jeder Job belegt einen Kern je Knoten und keine GPU. Ein Job wartet bis zu %1 auf die Kerne, und sein Zeitlimit ist ebenso lang.</translation>
    </message>
    <message>
        <source>The expected result, %L1, is used instead of the median.</source>
        <translation>Anstelle des Medians gilt das erwartete Ergebnis, %L1.</translation>
    </message>
    <message>
        <source>A fixed time limit for slow pairs cannot be combined with a figure or a tolerance.</source>
        <translation>Ein festes Zeitlimit für langsame Paare lässt sich nicht mit einem Messwert oder einer Toleranz kombinieren.</translation>
    </message>
    <message>
        <source>When a higher figure is better, the tolerance must be below 100%.</source>
        <translation>Wenn ein höherer Messwert besser ist, muss die Toleranz unter 100 % liegen.</translation>
    </message>
    <message>
        <source>Pairwise tests need at least four nodes that have room for a job now. Chosen nodes with room: %1.</source>
        <translation>Paartests brauchen mindestens vier Knoten, die jetzt Platz für einen Job haben. Gewählte Knoten mit Platz: %1.</translation>
    </message>
    <message>
        <source>These nodes are skipped, because they are busy, reserved or out of service: %1</source>
        <translation>Diese Knoten werden übersprungen, weil sie belegt, reserviert oder außer Betrieb sind: %1</translation>
    </message>
    <message>
        <source>Recover operation %1 as soon as the problem is fixed.</source>
        <translation>Starten Sie die Wiederherstellung für Vorgang %1, sobald das Problem behoben ist.</translation>
    </message>
    <message>
        <source>This deletes everything that was recorded before %1 for every cluster, including %L2 finished jobs. That cannot be undone.</source>
        <translation>Dies löscht alles, was vor %1 aufgezeichnet wurde, für jeden Cluster, samt %L2 beendeten Jobs. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>(hidden)</source>
        <translation>(verborgen)</translation>
    </message>
    <message>
        <source>This change is temporary: after %1, ClusterDeck offers to revert it. ClusterDeck does not revert it automatically.</source>
        <translation>Die Änderung ist befristet: Nach %1 bietet ClusterDeck an, sie zurückzunehmen. Von selbst tut es das nicht.</translation>
    </message>
    <message>
        <source>%1, and enable the queue</source>
        <translation>%1 und die Queue aktivieren</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The shares and limits could not be read. %1</source>
        <translation>Die Anteile und Limits konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>ClusterDeck reads no shares on this cluster, so this lists only who has jobs now.</source>
        <translation>ClusterDeck liest auf diesem Cluster keine Anteile; daher steht hier nur, wer gerade Jobs hat.</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Recent use</source>
        <translation>Jüngste Nutzung</translation>
    </message>
    <message>
        <source>Efficiency is worked out for at most the last %1 days.</source>
        <translation>Die Effizienz wird höchstens für die letzten %1 Tage berechnet.</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>CPU genutzt</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>RAM genutzt</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>GPU used</source>
        <translation>GPU genutzt</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>Zeit genutzt</translation>
    </message>
    <message>
        <source>Your job %1 had %2 for %3.</source>
        <translation>Ihr Job %1 hatte %2 für eine Laufzeit von %3.</translation>
    </message>
    <message>
        <source>It used %1 of that CPU time.</source>
        <translation>Er hat %1 dieser CPU-Zeit genutzt.</translation>
    </message>
    <message>
        <source>It asked for %1 of memory, and used at most %2.</source>
        <translation>Er hat %1 Speicher angefordert und höchstens %2 genutzt.</translation>
    </message>
    <message>
        <source>Its GPUs were %1 busy.</source>
        <translation>Seine GPUs waren zu %1 ausgelastet.</translation>
    </message>
    <message>
        <source>If you ask only for what a job needs, it will start sooner, and leave more for others.</source>
        <translation>Wenn Sie nur anfordern, was ein Job braucht, startet er früher und lässt mehr für andere übrig.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Job name</source>
        <translation>Jobname</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>An %1 gesendet: %2</translation>
    </message>
    <message>
        <source>Give either mail addresses or a webhook.</source>
        <translation>Geben Sie entweder Mailadressen oder einen Webhook an.</translation>
    </message>
    <message>
        <source>The webhook&apos;s address is not valid.</source>
        <translation>Die Adresse des Webhooks ist ungültig.</translation>
    </message>
    <message>
        <source>It must begin with https:// or http://.</source>
        <translation>Sie muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>A webhook&apos;s form is json, slack or teams.</source>
        <translation>Das Format eines Webhooks ist json, slack oder teams.</translation>
    </message>
    <message>
        <source>Nothing has been sent yet</source>
        <translation>Noch nichts gesendet</translation>
    </message>
    <message>
        <source>Not delivered. %1</source>
        <translation>Nicht zugestellt. %1</translation>
    </message>
    <message>
        <source>The cluster cannot be reached. %1</source>
        <translation>Der Cluster ist nicht erreichbar. %1</translation>
    </message>
    <message>
        <source>This fault comes and goes. Its end is reported once it has stayed away for 30 minutes.</source>
        <translation>Diese Störung kommt und geht. Ihr Ende wird gemeldet, sobald sie 30 Minuten lang ausgeblieben ist.</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>Beendet: %1</translation>
    </message>
    <message>
        <source>Ended on %1. The alert was: %2</source>
        <translation>Auf %1 beendet. Der Alarm lautete: %2</translation>
    </message>
    <message>
        <source>%1: %2 new faults</source>
        <translation>%1: %2 neue Störungen</translation>
    </message>
    <message>
        <source>%1: all clear</source>
        <translation>%1: Entwarnung</translation>
    </message>
    <message>
        <source>%1: a fault has ended</source>
        <translation>%1: Eine Störung ist beendet</translation>
    </message>
    <message>
        <source>Earlier faults that have not ended: %1.</source>
        <translation>Frühere Störungen, die noch andauern: %1.</translation>
    </message>
    <message>
        <source>Seen by ClusterDeck at %1.</source>
        <translation>Von ClusterDeck festgestellt: %1.</translation>
    </message>
    <message>
        <source>%1: a test from ClusterDeck</source>
        <translation>%1: Ein Test von ClusterDeck</translation>
    </message>
    <message>
        <source>Alerts about this cluster can reach you this way.</source>
        <translation>Alarme zu diesem Cluster können Sie auf diesem Weg erreichen.</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Monatsbericht</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>You can group it by: %1</source>
        <translation>Gruppieren lässt er sich nach: %1</translation>
    </message>
    <message>
        <source>An incident report needs an operation, and no other report accepts an operation.</source>
        <translation>Ein Vorfallbericht braucht einen Vorgang, und kein anderer Bericht nimmt einen Vorgang an.</translation>
    </message>
    <message>
        <source>For an incident report, name the operation with --operation.</source>
        <translation>Nennen Sie für einen Vorfallbericht den Vorgang mit --operation.</translation>
    </message>
    <message>
        <source>The start of the period must be before its end, in the past, and not before the year 2000.</source>
        <translation>Der Beginn des Zeitraums muss vor seinem Ende und in der Vergangenheit liegen, aber nicht vor dem Jahr 2000.</translation>
    </message>
    <message>
        <source>The accounting&apos;s node events could not be read. %1</source>
        <translation>Die Knotenereignisse des Accountings konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>Write the day like mon for a weekly report or 15 for a monthly report, and the time like 07:30.</source>
        <translation>Schreiben Sie den Tag wie mon für einen wöchentlichen oder 15 für einen monatlichen Bericht, und die Uhrzeit wie 07:30.</translation>
    </message>
    <message>
        <source>The login to this cluster needs input from a person, so it cannot run unattended. %1</source>
        <translation>Die Anmeldung an diesem Cluster erfordert die Eingabe einer Person, daher ist kein unbeaufsichtigter Lauf möglich. %1</translation>
    </message>
    <message>
        <source>The run was interrupted.</source>
        <translation>Der Lauf wurde unterbrochen.</translation>
    </message>
    <message>
        <source>These are the first %1 of %L2 rows. The CSV file has all rows.</source>
        <translation>Dies sind die ersten %1 von %L2 Zeilen. Die CSV-Datei enthält alle Zeilen.</translation>
    </message>
    <message>
        <source>The wait is the time from when a job is free of holds and dependencies until it starts, and is counted when the job starts. Turnaround is the time from submission until the job ends, and is counted when the job ends.</source>
        <translation>Die Wartezeit reicht von dem Moment, in dem ein Job weder zurückgehalten noch abhängig ist, bis zu seinem Start und zählt beim Start des Jobs. Die Durchlaufzeit reicht vom Einreichen bis zum Ende und zählt beim Ende des Jobs.</translation>
    </message>
    <message>
        <source>Every job that ran at some time in the period counts, but only with the core-hours that it used in the period. Where the scheduler allocates hardware threads, each thread counts as a core.</source>
        <translation>Jeder Job, der irgendwann im Zeitraum lief, zählt, aber nur mit den Kernstunden, die er im Zeitraum verbraucht hat. Vergibt der Scheduler Hardware-Threads, zählt jeder Thread als Kern.</translation>
    </message>
    <message>
        <source>Share of ended jobs</source>
        <translation>Anteil an beendeten Jobs</translation>
    </message>
    <message>
        <source>A failed job counts for each of its nodes, unless it ran out of time or memory. That does not mean that the nodes were at fault. Cancelled and requeued jobs, and ClusterDeck&apos;s probes, are not failures.</source>
        <translation>Ein fehlgeschlagener Job zählt für jeden seiner Knoten, außer ihm ging Zeit oder Speicher aus. Das heißt nicht, dass die Knoten schuld waren. Abgebrochene und neu eingereihte Jobs sowie die Proben von ClusterDeck sind keine Fehlschläge.</translation>
    </message>
    <message>
        <source>Grid Engine records a job that was killed with SIGKILL or SIGTERM in the same way as a deleted job, so such a job counts as cancelled.</source>
        <translation>Grid Engine verzeichnet einen mit SIGKILL oder SIGTERM beendeten Job wie einen gelöschten, daher zählt ein solcher Job als abgebrochen.</translation>
    </message>
    <message>
        <source>The mail password cannot be read from the keychain, so mail cannot be sent unattended.</source>
        <translation>Das Mail-Passwort lässt sich nicht aus dem Schlüsselbund lesen, daher können Mails nicht unbeaufsichtigt gesendet werden.</translation>
    </message>
    <message>
        <source>Enter the password again in the mail settings. To send mail while no desktop session is open, name a password file in those settings.</source>
        <translation>Geben Sie das Passwort in den Mail-Einstellungen erneut ein. Um Mails ohne geöffnete Desktop-Sitzung zu senden, nennen Sie dort eine Passwortdatei.</translation>
    </message>
    <message>
        <source>The server says that the problem is temporary. Try again later.</source>
        <translation>Laut Server ist das Problem vorübergehend. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The webhook cannot be reached: %1.</source>
        <translation>Der Webhook ist nicht erreichbar: %1.</translation>
    </message>
    <message>
        <source>The webhook answered with HTTP status %1.</source>
        <translation>Der Webhook hat mit HTTP-Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>Set the mail server in Mail Settings, or with “report mail”.</source>
        <translation>Richten Sie den Mailserver in den Mail-Einstellungen oder mit „report mail“ ein.</translation>
    </message>
    <message>
        <source>Compared with the period before</source>
        <translation>Vergleich mit dem Vorzeitraum</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>This period</source>
        <translation>Dieser Zeitraum</translation>
    </message>
    <message>
        <source>The period before</source>
        <translation>Vorzeitraum</translation>
    </message>
    <message>
        <source>Core-hours by account</source>
        <translation>Kernstunden nach Account</translation>
    </message>
    <message>
        <source>Why jobs failed</source>
        <translation>Warum Jobs fehlschlugen</translation>
    </message>
    <message>
        <source>The period before is only partly recorded, so its sums may be too low.</source>
        <translation>Der Vorzeitraum ist nur teilweise aufgezeichnet; seine Summen können daher zu niedrig sein.</translation>
    </message>
    <message>
        <source>ClusterDeck did not observe all of this period, so these figures come from the scheduler&apos;s accounting: its jobs and its node events.</source>
        <translation>ClusterDeck hat diesen Zeitraum nicht vollständig beobachtet; diese Zahlen stammen daher aus dem Accounting des Schedulers: aus seinen Jobs und Knotenereignissen.</translation>
    </message>
    <message>
        <source>Utilization is the cores allocated to jobs, divided by the cores in service. The numbers of cores and jobs are averages over the observed time.</source>
        <translation>Die Auslastung ist das Verhältnis der an Jobs vergebenen Kerne zu den Kernen in Betrieb. Kerne und Jobs sind Mittelwerte über die beobachtete Zeit.</translation>
    </message>
    <message>
        <source>A node is out of service while it is draining, offline, down, in error or in maintenance. A node that is powered down to save energy counts as available.</source>
        <translation>Ein Knoten ist außer Betrieb, solange er geleert wird, offline, ausgefallen, im Fehlerzustand oder in Wartung ist. Ein zum Energiesparen abgeschalteter Knoten gilt als verfügbar.</translation>
    </message>
    <message>
        <source>A node costs %1 an hour. The groups are sampled every 5 minutes, and hours are not rounded up, so this is an estimate, not a bill.</source>
        <translation>Ein Knoten kostet %1 je Stunde. Die Gruppen werden alle 5 Minuten erfasst und Stunden nicht aufgerundet; dies ist also eine Schätzung und keine Rechnung.</translation>
    </message>
    <message>
        <source>A node gets 2 points for each outage, and 1 point for each day with a health finding. It gets 1 point for every %L1 failed jobs, up to 5 points. Points show where to look, but do not prove a fault.</source>
        <translation>Ein Knoten erhält 2 Punkte je Ausfall und 1 Punkt je Tag mit einem Zustandsbefund. Für je %L1 fehlgeschlagene Jobs erhält er 1 Punkt, bis zu 5 Punkte. Punkte zeigen, wo Sie nachsehen sollten, beweisen aber keinen Fehler.</translation>
    </message>
    <message>
        <source>The points do not count maintenance, load alarms, bisections, outages of four or more nodes at once, or findings that point to a server, to an application or to most nodes.</source>
        <translation>Nicht gezählt werden Wartung, Lastalarme, Bisektionen, Ausfälle von vier oder mehr Knoten zugleich sowie Befunde, die auf einen Server, eine Anwendung oder die meisten Knoten hindeuten.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>The file name “%1” does not show which format to use.</source>
        <translation>Am Dateinamen „%1“ ist das Format nicht zu erkennen.</translation>
    </message>
    <message>
        <source>Use a name that ends in .html, .pdf or .csv.</source>
        <translation>Verwenden Sie einen Namen, der auf .html, .pdf oder .csv endet.</translation>
    </message>
    <message>
        <source>Share of cores in use</source>
        <translation>Anteil belegter Kerne</translation>
    </message>
    <message>
        <source>The findings are from %1. Muted findings are left out.</source>
        <translation>Die Befunde sind vom %1. Ausgeblendete Befunde sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Memory (GiB)</source>
        <translation>Speicher (GiB)</translation>
    </message>
    <message>
        <source>Share of period observed</source>
        <translation>Beobachteter Zeitanteil</translation>
    </message>
    <message>
        <source>The cluster was observed for %1 of this period. The figures cover only the observed time, and the rest shows as gaps and dashes.</source>
        <translation>Der Cluster wurde während %1 dieses Zeitraums beobachtet. Die Zahlen gelten nur für die beobachtete Zeit; der Rest erscheint als Lücken und Striche.</translation>
    </message>
    <message>
        <source>Use another tool to run this command every 5 minutes: %1</source>
        <translation>Lassen Sie diesen Befehl von einem anderen Werkzeug alle 5 Minuten ausführen: %1</translation>
    </message>
    <message>
        <source>%1 has jobs, and retiring the node would kill the jobs.</source>
        <translation>%1 hat Jobs, und das Stilllegen des Knotens würde die Jobs abbrechen.</translation>
    </message>
    <message>
        <source>Take the node offline, and retire it when its jobs have finished.</source>
        <translation>Nehmen Sie den Knoten offline und legen Sie ihn still, wenn seine Jobs beendet sind.</translation>
    </message>
    <message>
        <source>Instance %1 cannot be matched to a node, so it could be a node that has jobs.</source>
        <translation>Instanz %1 lässt sich keinem Knoten zuordnen und könnte daher ein Knoten sein, der Jobs hat.</translation>
    </message>
    <message>
        <source>Somebody wanted this node to keep running. Remove that protection first.</source>
        <translation>Jemand wollte, dass dieser Knoten weiterläuft. Heben Sie diesen Schutz zuerst auf.</translation>
    </message>
    <message>
        <source>%1 is offline, and powering it down would clear the offline state.</source>
        <translation>%1 ist offline, und das Abschalten würde diesen Zustand löschen.</translation>
    </message>
    <message>
        <source>%1 would have to shrink by %2, but only %3 can be retired. These are busy, protected, offline or not matched to a node: %4.</source>
        <translation>%1 müsste um %2 schrumpfen, aber nur %3 lassen sich stilllegen. Diese sind belegt, geschützt, offline oder keinem Knoten zugeordnet: %4.</translation>
    </message>
    <message>
        <source>The fastest setting within a budget of %1 is: %2.</source>
        <translation>Die schnellste Einstellung im Budget (%1) ist: %2.</translation>
    </message>
    <message>
        <source>The cheapest setting that keeps the wait within %1 is: %2.</source>
        <translation>Die günstigste Einstellung mit höchstens %1 Wartezeit ist: %2.</translation>
    </message>
    <message>
        <source>The largest job needs %1 and cannot fit in the current maximum of %2. The figures for the current settings leave out the jobs that do not fit (%3).</source>
        <translation>Der größte Job braucht %1 und passt nicht in das aktuelle Maximum von %2. In den Zahlen für die aktuellen Einstellungen fehlen die Jobs, die nicht passen (%3).</translation>
    </message>
    <message>
        <source>The largest job needs %1 and cannot fit in the recommended maximum of %2. The figures for the recommendation leave out the jobs that do not fit (%3).</source>
        <translation>Der größte Job braucht %1 und passt nicht in das empfohlene Maximum von %2. In den Zahlen für die Empfehlung fehlen die Jobs, die nicht passen (%3).</translation>
    </message>
    <message>
        <source>The history covers only %1, which is too little for a monthly figure or a firm recommendation. The costs shown are for that period only.</source>
        <translation>Der Verlauf umfasst nur %1, zu wenig für einen Monatswert oder eine feste Empfehlung. Die angezeigten Kosten gelten nur für diesen Zeitraum.</translation>
    </message>
    <message>
        <source>This autoscaler has no idle timeout. An autoscaler with an idle timeout would cost less: %1.</source>
        <translation>Dieser Autoscaler hat keine Leerlaufzeit. Ein Autoscaler mit Leerlaufzeit würde weniger kosten: %1.</translation>
    </message>
    <message>
        <source>Every node has %1, and can start its first job %2 after the node is requested. Memory, GPUs and licences are not modelled.</source>
        <translation>Jeder Knoten hat %1 und braucht von seiner Anforderung bis zum ersten Job %2. Speicher, GPUs und Lizenzen werden nicht modelliert.</translation>
    </message>
    <message>
        <source>Jobs start in the order in which they became eligible, without backfill or limits, and run as long as they really did. A job that spans several nodes takes whole nodes.</source>
        <translation>Jobs starten in der Reihenfolge, in der sie startberechtigt wurden, ohne Backfill oder Limits, und laufen so lange wie damals. Ein Job über mehrere Knoten belegt diese ganz.</translation>
    </message>
    <message>
        <source>The group never shrinks below its minimum. More nodes are launched as soon as a job needs them.</source>
        <translation>Die Gruppe schrumpft nie unter ihr Minimum. Weitere Knoten werden gestartet, sobald ein Job sie braucht.</translation>
    </message>
    <message>
        <source>These values give %L1 settings to compare.</source>
        <translation>Diese Werte ergeben %L1 Einstellungen zum Vergleichen.</translation>
    </message>
    <message>
        <source>Choose values that give 1 to %L1 settings. In each setting, the maximum must be above zero and no lower than the minimum.</source>
        <translation>Wählen Sie Werte, die 1 bis %L1 Einstellungen ergeben. In jeder Einstellung muss das Maximum über null und darf nicht unter dem Minimum liegen.</translation>
    </message>
    <message>
        <source>Jobs or nodes that this change frees: %L1. Newly blocked: %L2. Still over a limit: %L3.</source>
        <translation>Dadurch nicht mehr blockierte Jobs oder Knoten: %L1. Neu blockiert: %L2. Weiter über einem Limit: %L3.</translation>
    </message>
    <message>
        <source>Jobs or nodes that %1 holds back: %L2. A value of %3 is just enough for all of them. For %4, %5.</source>
        <translation>Jobs oder Knoten, die %1 blockiert: %L2. Der Wert %3 reicht gerade für alle. Für %4 gilt: %5.</translation>
    </message>
    <message>
        <source>The node must run Linux.</source>
        <translation>Der Knoten muss unter Linux laufen.</translation>
    </message>
    <message>
        <source>ClusterDeck cannot restart the daemons of this scheduler. Run a command on the nodes instead.</source>
        <translation>ClusterDeck kann die Daemons dieses Schedulers nicht neu starten. Führen Sie stattdessen einen Befehl auf den Knoten aus.</translation>
    </message>
    <message>
        <source>ClusterDeck cannot edit the configuration files of this scheduler.</source>
        <translation>ClusterDeck kann die Konfigurationsdateien dieses Schedulers nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Changing a threshold does not clear state %1 of %2: %3.</source>
        <translation>Das Ändern eines Schwellwerts hebt den Zustand %1 von %2 nicht auf: %3.</translation>
    </message>
    <message>
        <source>No queue instance is in alarm.</source>
        <translation>Keine Queue-Instanz ist im Alarm.</translation>
    </message>
    <message>
        <source>This clears the alarm on %1.</source>
        <translation>Das hebt den Alarm auf %1 auf.</translation>
    </message>
    <message>
        <source>No queue instance enters or leaves alarm.</source>
        <translation>Bei keiner Queue-Instanz beginnt oder endet ein Alarm.</translation>
    </message>
    <message>
        <source>The change frees %1.</source>
        <translation>Die Änderung macht %1 frei.</translation>
    </message>
    <message>
        <source>The change takes away %1.</source>
        <translation>Die Änderung nimmt %1 weg.</translation>
    </message>
    <message>
        <source>The cluster has no queue, host group or queue instance “%1”.</source>
        <translation>Der Cluster hat keine Queue, Hostgruppe oder Queue-Instanz „%1“.</translation>
    </message>
    <message>
        <source>No jobs start while %1 %2 this value</source>
        <translation>Keine Jobs starten, solange %1 %2 diesem Wert ist</translation>
    </message>
    <message>
        <source>Running jobs are suspended while %1 %2 this value</source>
        <translation>Laufende Jobs werden suspendiert, solange %1 %2 diesem Wert ist</translation>
    </message>
    <message>
        <source>%1 is %2 on %3, and the threshold is %4. A threshold of %5 clears the alarm, and leaves room for the load that jobs add.</source>
        <translation>%1 beträgt %2 auf %3, und der Schwellwert ist %4. Ein Schwellwert von %5 hebt den Alarm auf und lässt Reserve für die Last, die Jobs hinzufügen.</translation>
    </message>
    <message>
        <source>This queue runs no job on that host, so the load comes from something else.</source>
        <translation>Diese Queue führt auf diesem Host keinen Job aus, die Last kommt also von etwas anderem.</translation>
    </message>
    <message>
        <source>Give a load value such as np_load_avg, a load value with the prefix “suspend:”, or slots.</source>
        <translation>Geben Sie einen Lastwert wie np_load_avg, einen Lastwert mit dem Präfix „suspend:“ oder slots an.</translation>
    </message>
    <message>
        <source>Give this account permission to read the file, or copy the file to this computer and open the copy.</source>
        <translation>Geben Sie diesem Konto Leserechte für die Datei oder kopieren Sie die Datei auf diesen Rechner und öffnen Sie die Kopie.</translation>
    </message>
    <message>
        <source>The head node must be able to reach %1 by ssh without any prompt.</source>
        <translation>Der Head-Node muss %1 per ssh ohne Rückfrage erreichen können.</translation>
    </message>
    <message>
        <source>The account needs a sudo rule that runs %1 without a password.</source>
        <translation>Das Konto braucht eine sudo-Regel, die %1 ohne Passwort ausführt.</translation>
    </message>
    <message>
        <source>The job may not have written any output yet, or may write to a place that only the job or its owner can see.</source>
        <translation>Der Job hat vielleicht noch nichts geschrieben oder schreibt an einen Ort, den nur er oder sein Eigentümer sieht.</translation>
    </message>
    <message>
        <source>The snapshot does not contain this information.</source>
        <translation>Der Snapshot enthält diese Information nicht.</translation>
    </message>
    <message>
        <source>Copy the file again, or save a new snapshot.</source>
        <translation>Kopieren Sie die Datei erneut, oder speichern Sie einen neuen Snapshot.</translation>
    </message>
    <message>
        <source>Make a snapshot with “clusterdeck-cli snapshot”, or with File &gt; Save Snapshot in the console.</source>
        <translation>Erstellen Sie einen Snapshot mit „clusterdeck-cli snapshot“ oder in der Konsole mit Datei &gt; Snapshot speichern.</translation>
    </message>
    <message>
        <source>Unlock the keychain, or turn off the keychain for this cluster.</source>
        <translation>Entsperren Sie den Schlüsselbund oder schalten Sie ihn für diesen Cluster ab.</translation>
    </message>
    <message>
        <source>ClusterDeck does not send the password or code again, to avoid locking the account. Connect again to retype it.</source>
        <translation>ClusterDeck sendet das Passwort oder den Code nicht erneut, damit das Konto nicht gesperrt wird. Verbinden Sie sich neu, um die Eingabe zu wiederholen.</translation>
    </message>
    <message>
        <source>The SSH configuration of %1 has an invalid port, or jump hosts that form a loop.</source>
        <translation>Die SSH-Konfiguration von %1 hat einen ungültigen Port oder Jump-Hosts, die eine Schleife bilden.</translation>
    </message>
    <message>
        <source>Cannot log in, because nobody answered this prompt: %1</source>
        <translation>Anmeldung nicht möglich, weil niemand auf diese Abfrage geantwortet hat: %1</translation>
    </message>
    <message>
        <source>The system&apos;s ssh would ask for the password or passphrase again for every command.</source>
        <translation>Das ssh des Systems würde bei jedem Befehl erneut nach Passwort oder Passphrase fragen.</translation>
    </message>
    <message>
        <source>ClusterDeck does not retry the login, to avoid locking the account.</source>
        <translation>ClusterDeck wiederholt die Anmeldung nicht, damit das Konto nicht gesperrt wird.</translation>
    </message>
    <message>
        <source>These exist: %1</source>
        <translation>Diese gibt es: %1</translation>
    </message>
    <message>
        <source>Jobs may be running on %1. Slurm ends a node&apos;s jobs when its CPUs or devices change.</source>
        <translation>Auf %1 laufen möglicherweise Jobs. Slurm beendet die Jobs eines Knotens, wenn sich seine CPUs oder Geräte ändern.</translation>
    </message>
    <message>
        <source>These QOS have a limit of their own: %2. For their jobs, that limit overrides %1.</source>
        <translation>Diese QOS haben ein eigenes Limit: %2. Für ihre Jobs hat dieses Limit Vorrang vor %1.</translation>
    </message>
    <message>
        <source>Remaining minutes of all running jobs, added up</source>
        <translation>Summe der Restminuten aller laufenden Jobs</translation>
    </message>
    <message>
        <source>To see which QOS each user may use, run “sacctmgr show assoc format=user,account,qos”.</source>
        <translation>Um zu sehen, welche QOS jeder Benutzer verwenden darf, führen Sie „sacctmgr show assoc format=user,account,qos“ aus.</translation>
    </message>
    <message>
        <source>Count a step as healthy after N healthy probes in a row, instead of probing until the verdict is sure</source>
        <translation>Einen Schritt nach N gesunden Proben in Folge als gesund werten, statt zu proben, bis das Urteil sicher ist</translation>
    </message>
    <message>
        <source>ScheduledActions: the group&apos;s scheduled actions do not run.</source>
        <translation>ScheduledActions: Die geplanten Aktionen der Gruppe laufen nicht.</translation>
    </message>
    <message>
        <source>The daemon does not seem to be installed on that host: its program is not on the PATH, and there is no log.</source>
        <translation>Der Daemon scheint auf diesem Host nicht installiert zu sein: Sein Programm ist nicht im PATH, und es gibt kein Log.</translation>
    </message>
    <message>
        <source>These jobs of user %1 get a higher priority because they request a node count: %2</source>
        <translation>Diese Jobs von Benutzer %1 erhalten eine höhere Priorität, weil sie eine Knotenzahl anfordern: %2</translation>
    </message>
    <message>
        <source>The queue instances on these hosts are not only in alarm, but also disabled: %1.</source>
        <translation>Die Queue-Instanzen auf diesen Hosts sind nicht nur im Alarm, sondern auch deaktiviert: %1.</translation>
    </message>
    <message>
        <source>The priority factor that puts one job ahead of another</source>
        <translation>Der Prioritätsfaktor, der einen Job vor einen anderen stellt</translation>
    </message>
    <message>
        <source>probe job submitted</source>
        <translation>Probe-Job eingereicht</translation>
    </message>
    <message>
        <source>no probe job</source>
        <translation>kein Probe-Job</translation>
    </message>
    <message>
        <source>Each of these groups normally keeps some nodes in service during the search: %1. But if no single node explains the symptom, the search looks for several bad nodes. It may then take a whole group offline.</source>
        <translation>In jeder dieser Gruppen bleiben während der Suche normalerweise einige Knoten in Betrieb: %1. Erklärt aber kein einzelner Knoten das Symptom, wird nach mehreren defekten Knoten gesucht. Dabei kann die Suche eine ganze Gruppe offline nehmen.</translation>
    </message>
    <message>
        <source>No longer in the queue, with no result in the accounting (%1): %2</source>
        <translation>Nicht mehr in der Queue, ohne Ergebnis im Accounting (%1): %2</translation>
    </message>
    <message>
        <source>“Lower is better” needs a figure to compare. Specify which figure to read from the test&apos;s output.</source>
        <translation>„Niedriger ist besser“ braucht einen Messwert zum Vergleichen. Geben Sie an, welcher Messwert aus der Ausgabe des Tests gelesen werden soll.</translation>
    </message>
    <message>
        <source>The change frees %1 in queue instances that are also blocked by another state, such as disabled. Clear that state too, so that jobs can start there.</source>
        <translation>Die Änderung macht %1 in Queue-Instanzen frei, die auch durch einen anderen Zustand blockiert sind, etwa „deaktiviert“. Heben Sie auch diesen Zustand auf, damit dort Jobs starten können.</translation>
    </message>
    <message>
        <source>With PrivateData=usage, ClusterDeck reads the shares only as root.</source>
        <translation>Bei PrivateData=usage liest ClusterDeck die Anteile nur als root.</translation>
    </message>
    <message>
        <source>The accounting (slurmdbd) does not answer.</source>
        <translation>Das Accounting (slurmdbd) antwortet nicht.</translation>
    </message>
    <message>
        <source>Until a step ends, jobacct_gather/linux leaves out its programs that have exited. A running job may have used more CPU than is shown.</source>
        <translation>Bis ein Schritt endet, lässt jobacct_gather/linux dessen bereits beendete Programme aus. Ein laufender Job kann mehr CPU genutzt haben als angezeigt.</translation>
    </message>
    <message>
        <source>Job %1 of %2 has held %3 for %4, and is doing almost no work.</source>
        <translation>Job %1 von %2 belegt %3 seit %4 und arbeitet fast nicht.</translation>
    </message>
    <message>
        <source>Its processes have used %1 of CPU time.</source>
        <translation>Seine Prozesse haben %1 CPU-Zeit verbraucht.</translation>
    </message>
    <message>
        <source>Your job %1 has held %2 for %3, but its processes have used only %4 of CPU time, and its nodes are idle. It may be hung, or be a forgotten interactive session. If you no longer need the job, please cancel it.</source>
        <translation>Ihr Job %1 belegt %2 seit %3, aber seine Prozesse haben nur %4 CPU-Zeit verbraucht, und seine Knoten sind untätig. Vielleicht hängt er, oder er ist eine vergessene interaktive Sitzung. Wenn Sie den Job nicht mehr brauchen, brechen Sie ihn bitte ab.</translation>
    </message>
    <message>
        <source>This list was read at %1, and cannot be read now. %2</source>
        <translation>Diese Liste wurde um %1 gelesen und lässt sich jetzt nicht lesen. %2</translation>
    </message>
    <message>
        <source>Resized</source>
        <translation>Größe geändert</translation>
    </message>
    <message>
        <source>It has used at least %1 of that CPU time.</source>
        <translation>Er hat mindestens %1 dieser CPU-Zeit genutzt.</translation>
    </message>
    <message>
        <source>These figures are for the time up to now.</source>
        <translation>Diese Zahlen gelten für die Zeit bis jetzt.</translation>
    </message>
    <message>
        <source>The cluster cannot be read. %1</source>
        <translation>Der Cluster lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>The accounting covers %1 of this period. The figures are only for that time.</source>
        <translation>Das Accounting deckt %1 dieses Zeitraums ab. Die Zahlen gelten nur für diese Zeit.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Disable %1</source>
        <translation>%1 deaktivieren</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>%1 aktivieren</translation>
    </message>
    <message>
        <source>Drain those nodes, and try again when they are empty.</source>
        <translation>Leeren Sie diese Knoten, und versuchen Sie es erneut, wenn sie leer sind.</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>%1 fortsetzen</translation>
    </message>
    <message>
        <source>%1. This affects job %2.</source>
        <translation>%1. Das betrifft Job %2.</translation>
    </message>
    <message>
        <source>%1. This affects jobs %2.</source>
        <translation>%1. Das betrifft die Jobs %2.</translation>
    </message>
    <message>
        <source>Reservations, deferrals, priority factors and job edits need Moab. ClusterDeck has been tested with a real Torque, but only with a stand-in for Moab. Read each plan with care, or add the cluster as read-only at first.</source>
        <translation>Reservierungen, Zurückstellungen, Prioritätsfaktoren und das Bearbeiten von Jobs erfordern Moab. ClusterDeck wurde mit einem echten Torque getestet, aber nur mit einer Nachbildung von Moab. Lesen Sie jeden Plan sorgfältig, oder fügen Sie den Cluster zunächst schreibgeschützt hinzu.</translation>
    </message>
    <message>
        <source>ClusterDeck needs Moab to edit a job. Use qalter or qmove.</source>
        <translation>Zum Bearbeiten eines Jobs braucht ClusterDeck Moab. Verwenden Sie qalter oder qmove.</translation>
    </message>
    <message>
        <source>Without query_other_jobs=True, Torque hides other users&apos; jobs from this account. To see all, connect as an operator of Torque.</source>
        <translation>Ohne query_other_jobs=True verbirgt Torque die Jobs anderer Benutzer vor diesem Konto. Um alle zu sehen, verbinden Sie sich als Operator von Torque.</translation>
    </message>
    <message>
        <source>No command of PBS can give %1 this comment: %2</source>
        <translation>Kein Befehl von PBS kann %1 diesen Kommentar geben: %2</translation>
    </message>
    <message>
        <source>On PBS, ClusterDeck books and moves only maintenance reservations.</source>
        <translation>Unter PBS bucht und verschiebt ClusterDeck nur Wartungsreservierungen.</translation>
    </message>
    <message>
        <source>For other reservations, use pbs_rsub or pbs_ralter.</source>
        <translation>Verwenden Sie für andere Reservierungen pbs_rsub oder pbs_ralter.</translation>
    </message>
    <message>
        <source>PBS has no safe command for this: %1</source>
        <translation>PBS hat dafür keinen sicheren Befehl: %1</translation>
    </message>
    <message>
        <source>The accounting files cannot be read from here, and the server&apos;s job history covers only the last %1.</source>
        <translation>Die Accounting-Dateien sind von hier nicht lesbar, und die Job-Historie des Servers umfasst nur die letzten %1.</translation>
    </message>
    <message>
        <source>The qstat on the head node is not that of PBS.</source>
        <translation>Das qstat auf dem Head-Node ist nicht das von PBS.</translation>
    </message>
    <message>
        <source>Give the cluster a set-up line that puts the folder of PBS&apos;s commands first in PATH.</source>
        <translation>Geben Sie dem Cluster eine Setup-Zeile, die den Ordner der PBS-Befehle an den Anfang von PATH stellt.</translation>
    </message>
    <message>
        <source>With query_other_jobs=False, PBS hides other users&apos; jobs from this account. To see all, connect as an operator of PBS, or set the cluster up with sudo, and a sudo rule for qstat.</source>
        <translation>Mit query_other_jobs=False verbirgt PBS die Jobs anderer Benutzer vor diesem Konto. Um alle zu sehen, verbinden Sie sich als Operator von PBS, oder richten Sie den Cluster mit sudo und einer sudo-Regel für qstat ein.</translation>
    </message>
    <message>
        <source>The account must be one of the server&apos;s managers or operators.</source>
        <translation>Das Konto muss zu den managers oder operators des Servers gehören.</translation>
    </message>
    <message>
        <source>ClusterDeck could not restore the state and comment of vnode %1 after changing all of %2.</source>
        <translation>ClusterDeck könnte Zustand und Kommentar von Vnode %1 nicht wiederherstellen, nachdem ganz %2 geändert wurde.</translation>
    </message>
    <message>
        <source>Change that host&apos;s vnodes with qmgr.</source>
        <translation>Ändern Sie die Vnodes dieses Hosts mit qmgr.</translation>
    </message>
    <message>
        <source>PBS would kill job %1 if its time limit were removed while it runs.</source>
        <translation>PBS würde Job %1 beenden, wenn sein Zeitlimit während des Laufs entfernt würde.</translation>
    </message>
    <message>
        <source>Give the job a longer limit instead.</source>
        <translation>Geben Sie dem Job stattdessen ein längeres Limit.</translation>
    </message>
    <message>
        <source>PBS would delete the jobs in reservation %1 along with it.</source>
        <translation>PBS würde die Jobs in Reservierung %1 mit ihr löschen.</translation>
    </message>
    <message>
        <source>First move those jobs to another queue, or cancel them.</source>
        <translation>Verschieben Sie diese Jobs zuerst in eine andere Queue, oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>Subjobs that have started keep their time limit.</source>
        <translation>Bereits gestartete Subjobs behalten ihr Zeitlimit.</translation>
    </message>
    <message>
        <source>While a job runs, its time limit cannot be removed again.</source>
        <translation>Solange ein Job läuft, kann sein Zeitlimit nicht wieder entfernt werden.</translation>
    </message>
    <message>
        <source>pbs.conf cannot be read on the head node. %1</source>
        <translation>pbs.conf ist auf dem Head-Node nicht lesbar. %1</translation>
    </message>
    <message>
        <source>pbs.conf there has PBS_START_MOM=0, so the service does not start pbs_mom.</source>
        <translation>In pbs.conf steht dort PBS_START_MOM=0, daher startet der Dienst pbs_mom nicht.</translation>
    </message>
    <message>
        <source>Set it to 1, and start the service pbs there.</source>
        <translation>Setzen Sie den Wert auf 1, und starten Sie dort den Dienst pbs.</translation>
    </message>
    <message>
        <source>pbs.conf there names %1 as the server, but the server is %2.</source>
        <translation>pbs.conf nennt dort %1 als Server, aber der Server ist %2.</translation>
    </message>
    <message>
        <source>Correct PBS_SERVER there, and restart pbs_mom.</source>
        <translation>Korrigieren Sie dort PBS_SERVER, und starten Sie pbs_mom neu.</translation>
    </message>
    <message>
        <source>The fault is on the server&apos;s host, %1, through whose pbs_comm every node is reached. %2</source>
        <translation>Der Fehler liegt auf dem Host des Servers, %1, über dessen pbs_comm jeder Knoten erreicht wird. %2</translation>
    </message>
    <message>
        <source>A job&apos;s output could not be copied from its node. It is kept in the folder “undelivered” there.</source>
        <translation>Die Ausgabe eines Jobs konnte nicht von seinem Knoten kopiert werden. Sie liegt dort im Ordner „undelivered“.</translation>
    </message>
    <message>
        <source>Check that the output folder exists. For a shared file system, add a $usecp line to mom_priv/config. Otherwise the user must be able to use scp from the node without a password.</source>
        <translation>Prüfen Sie, ob der Ausgabeordner existiert. Fügen Sie für ein gemeinsames Dateisystem eine $usecp-Zeile in mom_priv/config ein. Andernfalls muss der Benutzer scp vom Knoten aus ohne Passwort verwenden können.</translation>
    </message>
    <message>
        <source>PBS refuses a file or folder that somebody other than root may write to.</source>
        <translation>PBS lehnt eine Datei oder einen Ordner ab, in die jemand anderes als root schreiben darf.</translation>
    </message>
    <message>
        <source>Correct the owner and mode of the path that the log names. “pbs_probe” lists all such paths.</source>
        <translation>Korrigieren Sie Besitzer und Modus des Pfads, den das Log nennt. „pbs_probe“ listet alle solchen Pfade auf.</translation>
    </message>
    <message>
        <source>pbs_mom cannot read a line of mom_priv/config.</source>
        <translation>pbs_mom kann eine Zeile von mom_priv/config nicht lesen.</translation>
    </message>
    <message>
        <source>Correct that line.</source>
        <translation>Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>The server cannot reach its database.</source>
        <translation>Der Server erreicht seine Datenbank nicht.</translation>
    </message>
    <message>
        <source>Read the newest file in datastore/pg_log, and check the space and owner of that folder.</source>
        <translation>Lesen Sie die neueste Datei in datastore/pg_log, und prüfen Sie Platz und Besitzer dieses Ordners.</translation>
    </message>
    <message>
        <source>the limit of group %1 in %2</source>
        <translation>das Limit der Gruppe %1 (%2)</translation>
    </message>
    <message>
        <source>the limit of project %1 in %2</source>
        <translation>das Limit des Projekts %1 (%2)</translation>
    </message>
    <message>
        <source>The job asks for select=%1 and place=%2.</source>
        <translation>Der Job fordert select=%1 und place=%2 an.</translation>
    </message>
    <message>
        <source>Job %1 is still in the routing queue %2, because none of its destinations accepts the job now: %3.</source>
        <translation>Job %1 ist noch in der Routing-Queue %2, weil keines ihrer Ziele den Job jetzt annimmt: %3.</translation>
    </message>
    <message>
        <source>Check that those queues are enabled, and that their max_queued leaves room.</source>
        <translation>Prüfen Sie, ob diese Queues aktiviert sind und ihr max_queued noch Platz lässt.</translation>
    </message>
    <message>
        <source>PBS refuses root&apos;s jobs. Connect as an ordinary account that is a manager, or has sudo.</source>
        <translation>PBS lehnt Jobs von root ab. Verbinden Sie sich mit einem gewöhnlichen Konto, das Manager ist oder sudo hat.</translation>
    </message>
    <message>
        <source>The exit status of a probe job could not be read from here. Set job_history_enable=True, or connect to the server&apos;s own host.</source>
        <translation>Der Exit-Status eines Probe-Jobs wäre von hier nicht lesbar. Setzen Sie job_history_enable=True, oder verbinden Sie sich mit dem Host des Servers.</translation>
    </message>
    <message>
        <source>No job starts, because the server&apos;s attribute “scheduling” is False.</source>
        <translation>Kein Job startet, weil das Serverattribut „scheduling“ False ist.</translation>
    </message>
    <message>
        <source>Somebody has paused the scheduling. Turn it on again if the reason no longer applies.</source>
        <translation>Jemand hat das Scheduling angehalten. Schalten Sie es wieder ein, wenn der Grund nicht mehr besteht.</translation>
    </message>
    <message>
        <source>No job starts on the cluster at present. That is no fault of your job.</source>
        <translation>Zurzeit startet auf dem Cluster kein Job. Das liegt nicht an Ihrem Job.</translation>
    </message>
    <message>
        <source>No job starts, because the server has lost contact with pbs_sched.</source>
        <translation>Kein Job startet, weil der Server den Kontakt zu pbs_sched verloren hat.</translation>
    </message>
    <message>
        <source>“qmgr -c &apos;list sched&apos;” gives the state down.</source>
        <translation>„qmgr -c &apos;list sched&apos;“ meldet den Zustand down.</translation>
    </message>
    <message>
        <source>Start pbs_sched.</source>
        <translation>Starten Sie pbs_sched.</translation>
    </message>
    <message>
        <source>Scheduling is turned off in PBS</source>
        <translation>Das Scheduling ist in PBS ausgeschaltet</translation>
    </message>
    <message>
        <source>The scheduler daemon of PBS is not running</source>
        <translation>Der Scheduler-Daemon von PBS läuft nicht</translation>
    </message>
    <message>
        <source>If the node will not come back, “qdel -W force %1” deletes the job. That does not stop its processes: if the node is only cut off, they run on.</source>
        <translation>Wenn der Knoten nicht zurückkommt, löscht „qdel -W force %1“ den Job. Das beendet seine Prozesse nicht: Ist der Knoten nur abgeschnitten, laufen sie weiter.</translation>
    </message>
    <message>
        <source>PBS can do this only to a whole array, and not to %1.</source>
        <translation>PBS kann das nur mit einem ganzen Array tun, nicht mit %1.</translation>
    </message>
    <message>
        <source>PBS has no nice value. Change the job&apos;s priority instead.</source>
        <translation>PBS hat keinen Nice-Wert. Ändern Sie stattdessen die Priorität des Jobs.</translation>
    </message>
    <message>
        <source>On PBS, a pairwise test is judged only by its exit status and its time, and cannot ask for whole nodes.</source>
        <translation>Unter PBS wird ein paarweiser Test nur nach Exit-Status und Zeit beurteilt und kann keine ganzen Knoten anfordern.</translation>
    </message>
    <message>
        <source>A higher priority goes first, but only if job_sort_key or job_sort_formula uses job_priority.</source>
        <translation>Eine höhere Priorität kommt zuerst, aber nur, wenn job_sort_key oder job_sort_formula job_priority verwendet.</translation>
    </message>
    <message>
        <source>PBS counts the memory for each chunk of the job.</source>
        <translation>PBS zählt den Speicher für jeden Chunk des Jobs.</translation>
    </message>
    <message>
        <source>The PBS server does not answer: %1</source>
        <translation>Der PBS-Server antwortet nicht: %1</translation>
    </message>
    <message>
        <source>Check that pbs_server is running.</source>
        <translation>Prüfen Sie, ob pbs_server läuft.</translation>
    </message>
    <message>
        <source>This needs a manager of PBS. Connect as one, or set the cluster up to use sudo. To book maintenance, the account itself must be a manager or an operator.</source>
        <translation>Dafür ist ein Manager von PBS nötig. Verbinden Sie sich als solcher, oder richten Sie den Cluster für sudo ein. Um eine Wartung zu buchen, muss das Konto selbst Manager oder Operator sein.</translation>
    </message>
    <message>
        <source>Whether any job may start</source>
        <translation>Ob überhaupt ein Job starten darf</translation>
    </message>
    <message>
        <source>The %1 of running jobs</source>
        <translation>%1 der laufenden Jobs</translation>
    </message>
    <message>
        <source>The %1 of a new job that asks for none</source>
        <translation>%1 eines neuen Jobs, der nichts davon anfordert</translation>
    </message>
    <message>
        <source>The %1 that a new job may ask for</source>
        <translation>Wie viel %1 ein neuer Job anfordern darf</translation>
    </message>
    <message>
        <source>What may be submitted before further jobs are refused</source>
        <translation>Was eingereicht werden darf, bevor weitere Jobs abgelehnt werden</translation>
    </message>
    <message>
        <source>What may run before jobs can be preempted</source>
        <translation>Was laufen darf, bevor Jobs verdrängt werden können</translation>
    </message>
    <message>
        <source>%1, for each user</source>
        <translation>%1, für jeden Benutzer</translation>
    </message>
    <message>
        <source>%1, for each group or project</source>
        <translation>%1, für jede Gruppe oder jedes Projekt</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>Write a count like 8, a size like 4gb, a time like 24:00:00, or a switch like True.</source>
        <translation>Schreiben Sie eine Anzahl wie 8, eine Größe wie 4gb, eine Zeit wie 24:00:00 oder einen Schalter wie True.</translation>
    </message>
    <message>
        <source>%1 applies to new jobs. Unless there is a default, a job that asks for none gets this maximum.</source>
        <translation>%1 gilt für neue Jobs. Ohne Standardwert erhält ein Job, der nichts anfordert, dieses Maximum.</translation>
    </message>
    <message>
        <source>The scheduler deleted job %1, and says: %2</source>
        <translation>Der Scheduler hat Job %1 gelöscht und meldet: %2</translation>
    </message>
    <message>
        <source>On %1, restarting the service %2 would restart %3 too.</source>
        <translation>Auf %1 würde ein Neustart des Dienstes %2 auch %3 neu starten.</translation>
    </message>
    <message>
        <source>Moving job %1 could change its %2 from %3 to %4, because the two queues have different defaults.</source>
        <translation>Das Verschieben von Job %1 könnte %2 von %3 auf %4 ändern, weil die beiden Queues verschiedene Standardwerte haben.</translation>
    </message>
    <message>
        <source>If that is what you want, use qmove.</source>
        <translation>Wenn Sie das wollen, verwenden Sie qmove.</translation>
    </message>
    <message>
        <source>Job %1 asks for no memory, and PBS could not take a request for memory away again.</source>
        <translation>Job %1 fordert keinen Speicher an, und PBS könnte eine Speicheranforderung nicht wieder entfernen.</translation>
    </message>
    <message>
        <source>If that is what you want, use qalter.</source>
        <translation>Wenn Sie das wollen, verwenden Sie qalter.</translation>
    </message>
    <message>
        <source>PBS would take these nodes away from reservation %1, and an undo would not give them back.</source>
        <translation>PBS würde diese Knoten der Reservierung %1 wegnehmen, und ein Rückgängigmachen gäbe sie nicht zurück.</translation>
    </message>
    <message>
        <source>Choose another time, or first have that reservation moved or deleted.</source>
        <translation>Wählen Sie eine andere Zeit, oder lassen Sie diese Reservierung zuerst verschieben oder löschen.</translation>
    </message>
    <message>
        <source>A job that is moved loses its place in the queue, and an undo does not give it back.</source>
        <translation>Ein verschobener Job verliert seinen Platz in der Queue, und ein Rückgängigmachen gibt ihn nicht zurück.</translation>
    </message>
    <message>
        <source>These vnodes are out of service: %1.</source>
        <translation>Diese Vnodes sind außer Betrieb: %1.</translation>
    </message>
    <message>
        <source>The node&apos;s prologue or epilogue failed.</source>
        <translation>Der Prolog oder Epilog des Knotens ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Run the script that the log names on that node, to see why. It must belong to root, and nobody else may write to it.</source>
        <translation>Führen Sie das Skript, das das Log nennt, auf diesem Knoten aus, um den Grund zu sehen. Es muss root gehören, und niemand sonst darf es schreiben.</translation>
    </message>
    <message>
        <source>SSH cannot read all host keys in %1, because the file is in UTF-16 or starts with a byte-order mark.</source>
        <translation>SSH kann nicht alle Host-Schlüssel in %1 lesen, weil die Datei in UTF-16 vorliegt oder mit einer Byte-Order-Mark beginnt.</translation>
    </message>
    <message>
        <source>Save it as ASCII, or as UTF-8 without a byte-order mark.</source>
        <translation>Speichern Sie sie als ASCII oder als UTF-8 ohne Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>PrivateData in slurm.conf hides this from the account. Connect as a Slurm operator, or set the cluster up with sudo, and a sudo rule for %1.</source>
        <translation>PrivateData in slurm.conf verbirgt dies vor dem Konto. Verbinden Sie sich als Slurm-Operator, oder richten Sie den Cluster mit sudo und einer sudo-Regel für %1 ein.</translation>
    </message>
    <message>
        <source>%1 is in service now, but only a job can show whether it starts jobs again.</source>
        <translation>%1 ist jetzt in Betrieb, aber nur ein Job kann zeigen, ob dort wieder Jobs starten.</translation>
    </message>
    <message>
        <source>Jobs %1 can never start as they are. %2</source>
        <translation>Die Jobs %1 können so nie starten. %2</translation>
    </message>
    <message>
        <source>held back by a limit</source>
        <translation>durch ein Limit zurückgehalten</translation>
    </message>
    <message>
        <source>This needs a Torque manager who, with Moab, is also in its ADMINCFG. Connect as one, or set the cluster up to use sudo.</source>
        <translation>Dafür ist ein Torque-Manager nötig, der mit Moab auch in dessen ADMINCFG steht. Verbinden Sie sich als solcher, oder richten Sie den Cluster für sudo ein.</translation>
    </message>
    <message>
        <source>To turn it on: %1</source>
        <translation>Zum Einschalten: %1</translation>
    </message>
    <message>
        <source>Scheduling is turned off in Torque</source>
        <translation>Das Scheduling ist in Torque ausgeschaltet</translation>
    </message>
    <message>
        <source>These jobs depend on a job that this plan deletes, directly or through other jobs: %1. The scheduler may delete them too, start them, or leave them waiting for ever.</source>
        <translation>Diese Jobs hängen direkt oder über andere Jobs von einem Job ab, den dieser Plan löscht: %1. Der Scheduler kann sie ebenfalls löschen, sie starten oder sie für immer warten lassen.</translation>
    </message>
    <message>
        <source>A job has no time limit or is suspended, so it may overlap the window whenever the window starts.</source>
        <translation>Ein Job hat kein Zeitlimit oder ist suspendiert, kann also in das Fenster hineinreichen, wann immer es beginnt.</translation>
    </message>
    <message>
        <source>Job %1 left the queue without having run.</source>
        <translation>Job %1 hat die Queue verlassen, ohne gelaufen zu sein.</translation>
    </message>
    <message>
        <source>Not checked: whether other jobs depend on these. %1</source>
        <translation>Nicht geprüft: ob andere Jobs von diesen abhängen. %1</translation>
    </message>
    <message>
        <source>A rolling reboot has taken these nodes offline. They will now stay offline afterwards: %1</source>
        <translation>Ein rollierender Neustart hat diese Knoten offline genommen. Sie bleiben nun auch danach offline: %1</translation>
    </message>
    <message>
        <source>rule %1 of the resource quotas allows too little there</source>
        <translation>Regel %1 der Ressourcenkontingente erlaubt dort zu wenig</translation>
    </message>
    <message>
        <source>closed to the job, which asks for other hosts</source>
        <translation>für den Job gesperrt, da er andere Hosts anfordert</translation>
    </message>
    <message>
        <source>PBS suspended it, because somebody is working at that host.</source>
        <translation>PBS hat ihn suspendiert, weil jemand an diesem Host arbeitet.</translation>
    </message>
    <message>
        <source>The scheduler preempted it, so that a job of higher priority can use its nodes.</source>
        <translation>Der Scheduler hat ihn verdrängt, damit ein Job mit höherer Priorität seine Knoten nutzen kann.</translation>
    </message>
    <message>
        <source>An administrator suspended it. “%1” lets it continue.</source>
        <translation>Ein Administrator hat ihn suspendiert. Mit „%1“ läuft er weiter.</translation>
    </message>
    <message>
        <source>The site&apos;s submit filter (%1) may have refused these jobs. RootOnly or AllocNodes on a partition can also deny access.</source>
        <translation>Der Submit-Filter des Standorts (%1) hat diese Jobs möglicherweise abgelehnt. Auch RootOnly oder AllocNodes einer Partition kann den Zugriff verweigern.</translation>
    </message>
    <message>
        <source>Look at the filter&apos;s message to the user, and at the partition&apos;s settings.</source>
        <translation>Prüfen Sie die Meldung des Filters an den Benutzer und die Einstellungen der Partition.</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 was put back in the queue, and left it without running again.</source>
        <translation>Job %1 (%2) von %3 wurde in die Queue zurückgestellt und hat sie verlassen, ohne erneut zu laufen.</translation>
    </message>
    <message>
        <source>These jobs are skipped, because no person has put them on hold: %1</source>
        <translation>Diese Jobs werden übersprungen, weil keine Person sie zurückgehalten hat: %1</translation>
    </message>
    <message>
        <source>To clear an error, use “errors clear”, or Clear Job Errors in the console.</source>
        <translation>Einen Fehler setzen Sie mit „errors clear“ zurück, oder in der Konsole mit „Jobfehler zurücksetzen“.</translation>
    </message>
    <message>
        <source>Resources that job %1 could use are held by reservation %2.</source>
        <translation>Ressourcen, die Job %1 nutzen könnte, sind durch die Reservierung %2 belegt.</translation>
    </message>
    <message>
        <source>the quota “%1” on %2</source>
        <translation>das Kontingent „%1“ auf %2</translation>
    </message>
    <message>
        <source>An administrator suspended it, and its node is in maintenance. “%1” lets it continue, or else “%2”.</source>
        <translation>Ein Administrator hat ihn suspendiert, und sein Knoten ist in Wartung. Mit „%1“ läuft er weiter, andernfalls mit „%2“.</translation>
    </message>
    <message>
        <source>Quotas and access lists were not checked for other users&apos; jobs, because only a job&apos;s owner and Grid Engine&apos;s operators may run “qalter -w” on it.</source>
        <translation>Kontingente und Zugriffslisten wurden für Jobs anderer Benutzer nicht geprüft, weil nur der Eigentümer eines Jobs und die Operatoren von Grid Engine „qalter -w“ darauf ausführen dürfen.</translation>
    </message>
    <message>
        <source>Not checked: the resource quotas. %1</source>
        <translation>Nicht geprüft: die Ressourcenkontingente. %1</translation>
    </message>
    <message>
        <source>the quota “%1” on %2 together</source>
        <translation>das Kontingent „%1“ auf %2 zusammen</translation>
    </message>
    <message>
        <source>The controller did not take the new settings, so the old file is back in place. A partition may still run with a new value. Check that with “scontrol show partition”.</source>
        <translation>Der Controller hat die neuen Einstellungen nicht übernommen, daher ist die alte Datei wieder an ihrem Platz. Eine Partition läuft möglicherweise noch mit einem neuen Wert. Prüfen Sie das mit „scontrol show partition“.</translation>
    </message>
    <message>
        <source>Not checked: whether these nodes have more CPUs and memory than slurm.conf says: %1.</source>
        <translation>Nicht geprüft: ob diese Knoten mehr CPUs und Arbeitsspeicher haben, als slurm.conf angibt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Not checked: whether %Ln of the job(s) that rank above job %1 can start at all.</source>
        <translation>
            <numerusform>Nicht geprüft: ob %Ln Job, der vor Job %1 eingereiht ist, überhaupt starten kann.</numerusform>
            <numerusform>Nicht geprüft: ob %Ln Jobs, die vor Job %1 eingereiht sind, überhaupt starten können.</numerusform>
        </translation>
    </message>
    <message>
        <source>That quota counts hosts or queues separately. Of the slots that are free now, it leaves the job %1.</source>
        <translation>Dieses Kontingent zählt Hosts oder Queues getrennt. Von den jetzt freien Slots lässt es dem Job %1.</translation>
    </message>
    <message>
        <source>Names of users, accounts and jobs, and paths, are replaced. Names of nodes, queues, reservations, quotas and QOS are kept, and so are reasons that people wrote. The file is JSON packed with gzip, so you can read it before you send it.</source>
        <translation>Namen von Benutzern, Konten und Jobs sowie Pfade sind ersetzt. Namen von Knoten, Warteschlangen, Reservierungen, Kontingenten und QOS bleiben erhalten, ebenso von Menschen geschriebene Gründe. Die Datei ist mit gzip gepacktes JSON, Sie können sie also vor dem Senden lesen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more job(s) rank higher, and may also start first.</source>
        <translation>
            <numerusform>%Ln weiterer Job hat einen höheren Rang und kann ebenfalls früher starten.</numerusform>
            <numerusform>%Ln weitere Jobs haben einen höheren Rang und können ebenfalls früher starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>%1 von „%2“</translation>
    </message>
    <message>
        <source>A higher priority would not move the job past those jobs.</source>
        <translation>Mit einer höheren Priorität käme der Job nicht an diesen Jobs vorbei.</translation>
    </message>
    <message>
        <source>Rule %1 is for %2.</source>
        <translation>Regel %1 gilt für %2.</translation>
    </message>
    <message>
        <source>moved to rule %1</source>
        <translation>jetzt Regel %1</translation>
    </message>
    <message>
        <source>a rule for %1</source>
        <translation>eine Regel für %1</translation>
    </message>
    <message>
        <source>the cluster&apos;s limit for each array</source>
        <translation>das Limit des Clusters je Array</translation>
    </message>
    <message>
        <source>the quota “%1” in all queues together</source>
        <translation>das Kontingent „%1“ in allen Queues zusammen</translation>
    </message>
    <message>
        <source>rules that Torque does not show</source>
        <translation>Regeln, die Torque nicht anzeigt</translation>
    </message>
    <message>
        <source>the settings of the partition&apos;s own scheduler</source>
        <translation>den Einstellungen des eigenen Schedulers der Partition</translation>
    </message>
    <message>
        <source>Job %1 of %2 asks for %3.</source>
        <translation>Job %1 von %2 fordert %3 an.</translation>
    </message>
    <message>
        <source>Job %1 is behind %2: %3.</source>
        <translation>Job %1 steht hinter %2: %3.</translation>
    </message>
    <message>
        <source>%1 at once for user %2</source>
        <translation>%1 gleichzeitig für Benutzer %2</translation>
    </message>
    <message>
        <source>The scheduler orders the waiting jobs by %1, so ClusterDeck cannot tell which job is next.</source>
        <translation>Der Scheduler ordnet die wartenden Jobs nach %1. ClusterDeck kann daher nicht sagen, welcher Job als Nächstes startet.</translation>
    </message>
    <message>
        <source>Within a queue, the scheduler takes the oldest job first. It ignores a job&apos;s priority, because sched_config does not sort by it.</source>
        <translation>Innerhalb einer Queue nimmt der Scheduler den ältesten Job zuerst. Die Priorität eines Jobs ignoriert er, weil sched_config nicht danach sortiert.</translation>
    </message>
    <message>
        <source>ClusterDeck cannot tell which waiting job is next, because it could not read sched_config. That needs root or sudo on the scheduler&apos;s host.</source>
        <translation>ClusterDeck kann nicht sagen, welcher wartende Job als Nächstes startet, weil es sched_config nicht lesen konnte. Dazu ist root oder sudo auf dem Host des Schedulers nötig.</translation>
    </message>
    <message>
        <source>Jobs of queue %1 go first: that queue has Priority=%2, and queue %3 has %4.</source>
        <translation>Jobs der Queue %1 haben Vorrang: Diese Queue hat Priority=%2, und Queue %3 hat %4.</translation>
    </message>
    <message>
        <source>There is room for the job now, but the scheduler lets no job start ahead of its turn. Its settings for strict order, backfill and starving jobs decide that.</source>
        <translation>Für den Job ist jetzt Platz, aber der Scheduler lässt keinen Job starten, bevor er an der Reihe ist. Das bestimmen seine Einstellungen für strikte Reihenfolge, Backfill und zu lange wartende Jobs.</translation>
    </message>
    <message>
        <source>The scheduler takes one queue after the other, so a job&apos;s priority counts only within its queue.</source>
        <translation>Der Scheduler arbeitet eine Queue nach der anderen ab. Die Priorität eines Jobs zählt daher nur innerhalb seiner Queue.</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>jobs %1</source>
        <translation>Jobs %1</translation>
    </message>
    <message>
        <source>After this change, %1 cannot start even on an idle cluster.</source>
        <translation>Nach dieser Änderung ist selbst auf einem leeren Cluster kein Start möglich für %1.</translation>
    </message>
    <message>
        <source>This makes room for %1.</source>
        <translation>Das schafft Platz für %1.</translation>
    </message>
    <message>
        <source>The count covers only this host. Jobs that are not bound to it may run on other hosts too.</source>
        <translation>Die Zählung gilt nur für diesen Host. Jobs, die nicht an ihn gebunden sind, können auch auf anderen Hosts laufen.</translation>
    </message>
    <message>
        <source>%1 holds back %2. A value of %3 is just enough for all of them.</source>
        <translation>%1 hält %2 zurück. Der Wert %3 reicht gerade für alle.</translation>
    </message>
    <message>
        <source>No factor raises the priority of job %1.</source>
        <translation>Kein Faktor erhöht die Priorität von Job %1.</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because %2 allows no running jobs.</source>
        <translation>Job %1 kann nicht starten, weil %2 keine laufenden Jobs erlaubt.</translation>
    </message>
    <message>
        <source>Waiting will not help. An administrator can raise the limit.</source>
        <translation>Warten hilft nicht. Ein Administrator kann das Limit erhöhen.</translation>
    </message>
    <message>
        <source>Not counted: %1 that cannot start now for another reason, such as a hold, a dependency or an array&apos;s own limit.</source>
        <translation>Nicht mitgezählt, da etwas anderes den Start verhindert, etwa eine Sperre, eine Abhängigkeit oder das eigene Limit eines Arrays: %1.</translation>
    </message>
    <message>
        <source>A queue with a higher Priority goes first.</source>
        <translation>Eine Queue mit höherer Priority kommt zuerst an die Reihe.</translation>
    </message>
    <message>
        <source>%1 of the server</source>
        <translation>%1 des Servers</translation>
    </message>
    <message>
        <source>No job starts while %1 is %2.</source>
        <translation>Kein Job startet, solange %1 auf %2 steht.</translation>
    </message>
    <message>
        <source>complex_values has slots=%1</source>
        <translation>complex_values hat slots=%1</translation>
    </message>
    <message>
        <source>The job takes whole nodes, so all their CPUs count.</source>
        <translation>Der Job belegt ganze Knoten, daher zählen alle ihre CPUs.</translation>
    </message>
    <message>
        <source>%1 holds %2 with %3, until %4 at the latest.</source>
        <translation>%1 belegt %2 (%3), längstens bis %4.</translation>
    </message>
    <message>
        <source>Waiting will not help. Please ask an administrator.</source>
        <translation>Warten hilft nicht. Bitte wenden Sie sich an einen Administrator.</translation>
    </message>
    <message>
        <source>That reason is from the scheduler&apos;s last pass. If it stays after the next pass, an administrator should look into it.</source>
        <translation>Dieser Grund stammt aus dem letzten Durchlauf des Schedulers. Bleibt er nach dem nächsten Durchlauf bestehen, sollte ein Administrator ihn prüfen.</translation>
    </message>
    <message>
        <source>Set %1 on %2, or more if other jobs would take that room</source>
        <translation>%1 für %2 setzen, oder mehr, falls andere Jobs diesen Platz belegen würden</translation>
    </message>
    <message>
        <source>may be held back by %1</source>
        <translation>möglicherweise zurückgehalten durch %1</translation>
    </message>
    <message>
        <source>at least %1 of %2 tasks fit into %3</source>
        <translation>mindestens %1 von %2 Tasks passen in %3</translation>
    </message>
    <message>
        <source>between %L1 and %2</source>
        <translation>%L1 bis %2</translation>
    </message>
    <message>
        <source>job %1, which reserves room under %2</source>
        <translation>Job %1, der Platz unter %2 reserviert</translation>
    </message>
    <message>
        <source>Other waiting jobs would take the room that %1 makes, so job %2 needs at least %3.</source>
        <translation>Andere wartende Jobs würden den Platz belegen, den %1 schafft. Job %2 braucht daher mindestens %3.</translation>
    </message>
    <message>
        <source>The forecast does not count job %1, so this change may not be enough for it.</source>
        <translation>Die Prognose zählt Job %1 nicht mit. Diese Änderung reicht für ihn daher möglicherweise nicht.</translation>
    </message>
    <message>
        <source>%1 holds %2 with %3, and has asked for no time limit.</source>
        <translation>%1 belegt %2 (%3) und hat kein Zeitlimit angefordert.</translation>
    </message>
    <message>
        <source>This change is not enough for job %1. Afterwards: %2.</source>
        <translation>Diese Änderung reicht für Job %1 nicht. Danach: %2.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>%1 (in part)</source>
        <translation>%1 (teilweise)</translation>
    </message>
    <message>
        <source>What this does to %1 depends on which jobs find nodes, or on what the scheduler reserves.</source>
        <translation>Die Wirkung auf %1 hängt davon ab, welche Jobs Knoten finden oder was der Scheduler reserviert.</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 needs %2, and that would free %Ln waiting job(s).</source>
        <translation>
            <numerusform>Job %1 braucht %2, und das würde %Ln wartenden Job freigeben.</numerusform>
            <numerusform>Job %1 braucht %2, und das würde %Ln wartende Jobs freigeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>ClusterDeck does not edit a formula. You can do that with “qconf -mrqs %1”.</source>
        <translation>ClusterDeck ändert keine Formeln. Das können Sie mit „qconf -mrqs %1“ tun.</translation>
    </message>
    <message>
        <source>%1 holds back job %2. With a value of %3, this limit has room for that job.</source>
        <translation>%1 hält Job %2 zurück. Mit dem Wert %3 hat dieses Limit Platz für den Job.</translation>
    </message>
    <message>
        <source>Job %1 ranks higher and waits for nodes. If Slurm keeps the free nodes for it, job %2 must wait too.</source>
        <translation>Job %1 hat Vorrang und wartet auf Knoten. Hält Slurm die freien Knoten für ihn frei, muss auch Job %2 warten.</translation>
    </message>
    <message>
        <source>Job %1 would still wait for free nodes or licences.</source>
        <translation>Job %1 würde weiter auf freie Knoten oder Lizenzen warten.</translation>
    </message>
    <message>
        <source>Job %1 must wait for earlier tasks in any case, because of its array&apos;s own limit.</source>
        <translation>Job %1 muss wegen des eigenen Limits seines Arrays ohnehin auf frühere Tasks warten.</translation>
    </message>
    <message>
        <source>%1 would start other jobs.</source>
        <translation>%1 würde andere Jobs starten.</translation>
    </message>
    <message>
        <source>Nothing was changed. To raise the limit all the same, set %1 on %2.</source>
        <translation>Es wurde nichts geändert. Um das Limit dennoch zu erhöhen, setzen Sie %1 für %2.</translation>
    </message>
    <message>
        <source>Not checked: whether nodes and licences are free for %1. A job that finds none leaves its place to a job behind it.</source>
        <translation>Nicht geprüft, ob Knoten und Lizenzen frei sind: %1. Ein Job, der keine findet, überlässt seinen Platz einem Job hinter ihm.</translation>
    </message>
</context>
<context>
    <name>deck::gui::ActionsPane</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
</context>
<context>
    <name>deck::gui::AddClusterWizard</name>
    <message>
        <source>Add Cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Edit Cluster</source>
        <translation>Cluster bearbeiten</translation>
    </message>
</context>
<context>
    <name>deck::gui::AlertDialog</name>
    <message>
        <source>New Alert for %1</source>
        <translation>Neuer Alarm für %1</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Mail</translation>
    </message>
    <message>
        <source>Webhook (JSON)</source>
        <translation>Webhook (JSON)</translation>
    </message>
    <message>
        <source>&amp;Mail Settings…</source>
        <translation>&amp;Mail-Einstellungen…</translation>
    </message>
</context>
<context>
    <name>deck::gui::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>&amp;New Alert…</source>
        <translation>&amp;Neuer Alarm…</translation>
    </message>
    <message>
        <source>Send a &amp;Test</source>
        <translation>&amp;Test senden</translation>
    </message>
    <message>
        <source>Sent a test to %1.</source>
        <translation>Test an %1 gesendet.</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Remove Alert</source>
        <translation>Alarm entfernen</translation>
    </message>
    <message>
        <source>Send no more alerts to %1?</source>
        <translation>Keine Alarme mehr an %1 senden?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Removed alert %1.</source>
        <translation>Alarm %1 entfernt.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Faults and warnings</source>
        <translation>Störungen, Warnungen</translation>
    </message>
    <message>
        <source>Last message</source>
        <translation>Letzte Meldung</translation>
    </message>
    <message>
        <source>No alert is set up. With New Alert, ClusterDeck tells you of faults by mail or by webhook.</source>
        <translation>Es ist kein Alarm eingerichtet. Mit „Neuer Alarm“ meldet ClusterDeck Ihnen Störungen per Mail oder Webhook.</translation>
    </message>
    <message>
        <source>No timer is installed, so alerts are sent only while “clusterdeck-cli collect” runs.</source>
        <translation>Es ist kein Timer installiert; Alarme werden daher nur gesendet, solange „clusterdeck-cli collect“ läuft.</translation>
    </message>
    <message>
        <source>Install the Timer</source>
        <translation>Timer installieren</translation>
    </message>
    <message>
        <source>The timer now checks every cluster every 5 minutes.</source>
        <translation>Der Timer prüft jetzt alle 5 Minuten jeden Cluster.</translation>
    </message>
    <message>
        <source>Select an alert first.</source>
        <translation>Wählen Sie zuerst einen Alarm aus.</translation>
    </message>
    <message>
        <source>Select an alert to see its messages.</source>
        <translation>Wählen Sie einen Alarm aus, um seine Meldungen zu sehen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
</context>
<context>
    <name>deck::gui::Banner</name>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
</context>
<context>
    <name>deck::gui::BisectWizard</name>
    <message>
        <source>Find a Bad Node – %1</source>
        <translation>Defekten Knoten finden – %1</translation>
    </message>
    <message>
        <source>&amp;Start on %1</source>
        <translation>Auf %1 &amp;starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A search is running. Stop the search, restore its nodes, and quit?</source>
        <translation>Eine Suche läuft. Suche stoppen, ihre Knoten wiederherstellen und das Programm beenden?</translation>
    </message>
</context>
<context>
    <name>deck::gui::ChangeWizard</name>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>&amp;Apply to %1</source>
        <translation>Auf %1 a&amp;nwenden</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>The change was made, but its effect could not be read. %1</source>
        <translation>Die Änderung wurde ausgeführt, aber ihre Wirkung konnte nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Abschließen</translation>
    </message>
</context>
<context>
    <name>deck::gui::ChartsPage</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
</context>
<context>
    <name>deck::gui::ChartsSection</name>
    <message>
        <source>Last 10 minutes</source>
        <translation>Letzte 10 Minuten</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Letzte Woche</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>Zeitpläne</translation>
    </message>
</context>
<context>
    <name>deck::gui::ClusterCard</name>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>All Findings</source>
        <translation>Alle Befunde</translation>
    </message>
    <message>
        <source>Nodes in service</source>
        <translation>Knoten in Betrieb</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>Belegte Kerne</translation>
    </message>
    <message>
        <source>GPUs in use</source>
        <translation>Belegte GPUs</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>Jobs waiting</source>
        <translation>Wartende Jobs</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Coming maintenance</source>
        <translation>Anstehende Wartung</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>Diagnosed %1.</source>
        <translation>Diagnose vom %1.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message>
        <source>Diagnosing…</source>
        <translation>Diagnose läuft…</translation>
    </message>
    <message>
        <source>Not diagnosed yet.</source>
        <translation>Noch keine Diagnose.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%L1 out of service</source>
        <translation>%L1 außer Betrieb</translation>
    </message>
    <message>
        <source>%L1 running</source>
        <translation>%L1 laufend</translation>
    </message>
    <message>
        <source>None is booked.</source>
        <translation>Keine geplant.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>All Findings shows %1 more.</source>
        <translation>„Alle Befunde“ zeigt %1 weitere.</translation>
    </message>
    <message>
        <source>The diagnosis failed. %1</source>
        <translation>Die Diagnose ist fehlgeschlagen. %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::ClustersPage</name>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Selected clusters</source>
        <translation>Ausgewählte Cluster</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>A&amp;nzeigen</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>V&amp;erbinden</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>Außer Betrieb</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>Belegte Kerne</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>Zuletzt gelesen</translation>
    </message>
    <message>
        <source>Select one cluster.</source>
        <translation>Wählen Sie genau einen Cluster aus.</translation>
    </message>
    <message>
        <source>Select clusters that are not connected.</source>
        <translation>Wählen Sie nicht verbundene Cluster aus.</translation>
    </message>
    <message>
        <source>Select connected clusters other than the one that is shown.</source>
        <translation>Wählen Sie verbundene Cluster außer dem angezeigten aus.</translation>
    </message>
    <message>
        <source>Connected clusters are all polled, and a new fault on any of them is announced.</source>
        <translation>Alle verbundenen Cluster werden abgefragt, und jede neue Störung auf einem von ihnen wird gemeldet.</translation>
    </message>
    <message>
        <source>Through sudo</source>
        <translation>Über sudo</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Head node</source>
        <translation>Head-Node</translation>
    </message>
    <message>
        <source>Jump hosts</source>
        <translation>Jump-Hosts</translation>
    </message>
    <message>
        <source>Fails over to</source>
        <translation>Failover auf</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Set-up line</source>
        <translation>Setup-Zeile</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>None: it is read-only</source>
        <translation>Keine: schreibgeschützt</translation>
    </message>
    <message>
        <source>Not shown here. See Edit Cluster.</source>
        <translation>Hier nicht angezeigt. Siehe „Cluster bearbeiten“.</translation>
    </message>
</context>
<context>
    <name>deck::gui::CommandPalette</name>
    <message>
        <source>Search %1 for “%2”</source>
        <translation>In %1 nach „%2“ suchen</translation>
    </message>
    <message>
        <source>offline,drain,disable</source>
        <comment>synonyms</comment>
        <translation>offline,drain,disable,leeren,deaktivieren</translation>
    </message>
    <message>
        <source>online,resume,undrain,enable</source>
        <comment>synonyms</comment>
        <translation>online,resume,undrain,enable,fortsetzen,aktivieren</translation>
    </message>
    <message>
        <source>queue,partition,template</source>
        <comment>synonyms</comment>
        <translation>queue,partition,template,jobvorlage,vorlage,klasse</translation>
    </message>
    <message>
        <source>limits,qos,quota</source>
        <comment>synonyms</comment>
        <translation>limits,qos,quota,kontingent</translation>
    </message>
    <message>
        <source>cancel,kill,scancel,qdel</source>
        <comment>synonyms</comment>
        <translation>cancel,kill,scancel,qdel,abbrechen</translation>
    </message>
    <message>
        <source>maintenance,reservation</source>
        <comment>synonyms</comment>
        <translation>maintenance,reservation,wartung,reservierung</translation>
    </message>
</context>
<context>
    <name>deck::gui::ConnectionPage</name>
    <message>
        <source>Show the set-up line</source>
        <translation>Die Setup-Zeile zeigen</translation>
    </message>
</context>
<context>
    <name>deck::gui::ConnectionTestPage</name>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird aufgebaut…</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>The connection works. Finish to add the cluster.</source>
        <translation>Die Verbindung funktioniert. Schließen Sie den Assistenten ab, um den Cluster hinzuzufügen.</translation>
    </message>
    <message>
        <source>The connection works. Finish to save the settings. The cluster keeps its history.</source>
        <translation>Die Verbindung funktioniert. Mit „Fertigstellen“ speichern Sie die Einstellungen. Der Cluster behält seinen Verlauf.</translation>
    </message>
</context>
<context>
    <name>deck::gui::DeferralPage</name>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The log shows no deferral.</source>
        <translation>Das Log zeigt keine Zurückstellung.</translation>
    </message>
</context>
<context>
    <name>deck::gui::DeferralWizard</name>
    <message>
        <source>Deferred Jobs</source>
        <translation>Zurückgestellte Jobs</translation>
    </message>
    <message>
        <source>Stray Processes</source>
        <translation>Verwaiste Prozesse</translation>
    </message>
    <message>
        <source>Released. Watching what the jobs do…</source>
        <translation>Freigegeben. Die Jobs werden beobachtet…</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::DiagnosticsSection</name>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>&amp;Diagnose Now</source>
        <translation>&amp;Diagnose starten</translation>
    </message>
    <message>
        <source>Selected finding</source>
        <translation>Ausgewählter Befund</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>A&amp;usblenden</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>Wechseln zu</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Nodes and jobs</source>
        <translation>Knoten und Jobs</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Diagnosing…</source>
        <translation>Diagnose läuft…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>By severity</source>
        <translation>Nach Schweregrad</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Select a finding first.</source>
        <translation>Wählen Sie zuerst einen Befund aus.</translation>
    </message>
    <message>
        <source>Select a finding about nodes or jobs.</source>
        <translation>Wählen Sie einen Befund zu Knoten oder Jobs aus.</translation>
    </message>
    <message>
        <source>Un&amp;mute</source>
        <translation>&amp;Einblenden</translation>
    </message>
    <message>
        <source>Diagnosis of %1</source>
        <translation>Diagnose vom %1</translation>
    </message>
    <message>
        <source>This cluster has not been diagnosed yet. Choose Diagnose Now: it changes nothing on the cluster.</source>
        <translation>Für diesen Cluster gibt es noch keine Diagnose. Wählen Sie „Diagnose starten“: Das ändert nichts am Cluster.</translation>
    </message>
    <message>
        <source>Findings that affect the most cores or jobs come first. Select a finding to see its evidence.</source>
        <translation>Befunde, die die meisten Kerne oder Jobs betreffen, stehen oben. Wählen Sie einen Befund aus, um seine Belege zu sehen.</translation>
    </message>
</context>
<context>
    <name>deck::gui::ErrorWizard</name>
    <message>
        <source>Job Errors</source>
        <translation>Jobfehler</translation>
    </message>
    <message>
        <source>Cleared. Watching what the jobs do…</source>
        <translation>Zurückgesetzt. Die Jobs werden beobachtet…</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Some jobs failed again, so the cause is still there. Open this wizard again to see the cause.</source>
        <translation>Einige Jobs sind erneut fehlgeschlagen, die Ursache besteht also weiter. Öffnen Sie diesen Assistenten erneut, um die Ursache zu sehen.</translation>
    </message>
</context>
<context>
    <name>deck::gui::EvidenceTable</name>
    <message>
        <source>Probe</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
</context>
<context>
    <name>deck::gui::ExplainWizard</name>
    <message>
        <source>Why Is It Not Scaling? – %1</source>
        <translation>Warum wird nicht skaliert? – %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::FactorsPage</name>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>No waiting job has a priority.</source>
        <translation>Kein wartender Job hat eine Priorität.</translation>
    </message>
    <message>
        <source>On the next page you can try other weights, or a nice value.</source>
        <translation>Auf der nächsten Seite können Sie andere Gewichte oder einen Nice-Wert ausprobieren.</translation>
    </message>
</context>
<context>
    <name>deck::gui::FaultsPage</name>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Still there</source>
        <translation>Besteht weiter</translation>
    </message>
    <message>
        <source>Nothing is in error.</source>
        <translation>Nichts ist im Fehlerzustand.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The scheduler says</source>
        <translation>Der Scheduler meldet</translation>
    </message>
    <message>
        <source>Checked now</source>
        <translation>Soeben geprüft</translation>
    </message>
</context>
<context>
    <name>deck::gui::FieldsForm</name>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>deck::gui::GroupPage</name>
    <message>
        <source>No scaling group was found. For AWS, give the region in the settings.</source>
        <translation>Keine Skalierungsgruppe gefunden. Geben Sie für AWS die Region in den Einstellungen an.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>deck::gui::HealthDialog</name>
    <message>
        <source>%1, checked at %2</source>
        <translation>%1, geprüft: %2</translation>
    </message>
    <message>
        <source>%1: %2. This check looks for: %3.</source>
        <translation>%1: %2. Diese Prüfung sucht nach Folgendem: %3.</translation>
    </message>
    <message numerus="yes">
        <source>It has passed %Ln check(s).</source>
        <translation>
            <numerusform>Er hat %Ln Prüfung bestanden.</numerusform>
            <numerusform>Er hat %Ln Prüfungen bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Node Health – %1</source>
        <translation>Zustand der Knoten – %1</translation>
    </message>
    <message>
        <source>The Site&apos;s Checks</source>
        <translation>Prüfungen des Standorts</translation>
    </message>
    <message>
        <source>Checking. Similar nodes are compared at the end.</source>
        <translation>Prüfung läuft. Ähnliche Knoten werden am Ende verglichen.</translation>
    </message>
    <message>
        <source>Choose %1 in the console first.</source>
        <translation>Wählen Sie zuerst %1 in der Konsole.</translation>
    </message>
    <message>
        <source>The check was cancelled. Nodes that were not checked keep their earlier results.</source>
        <translation>Die Prüfung wurde abgebrochen. Nicht geprüfte Knoten behalten ihre früheren Ergebnisse.</translation>
    </message>
    <message>
        <source>These nodes have not been checked yet. A check changes nothing, is safe while jobs run, and needs nothing installed.</source>
        <translation>Diese Knoten wurden noch nicht geprüft. Eine Prüfung ändert nichts, ist bei laufenden Jobs unbedenklich und braucht keine Installation.</translation>
    </message>
</context>
<context>
    <name>deck::gui::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>The List tab shows the same nodes as text.</source>
        <translation>Der Reiter „Liste“ zeigt dieselben Knoten als Text.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>There is no node to show.</source>
        <translation>Es gibt keinen Knoten anzuzeigen.</translation>
    </message>
    <message>
        <source>%1: %L2%</source>
        <translation>%1: %L2 %</translation>
    </message>
    <message>
        <source>Last health check: %1</source>
        <translation>Letzte Zustandsprüfung: %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::HeatMapPane</name>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1: 0 %2 100%</source>
        <translation>%1: 0 %2 100 %</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>Takes no jobs</source>
        <translation>Nimmt keine Jobs an</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>Zustandsprüfungen</translation>
    </message>
    <message>
        <source>Health checks: %1 passed %2 warning %3 fault</source>
        <translation>Zustandsprüfungen: %1 bestanden %2 Warnung %3 Fehler</translation>
    </message>
</context>
<context>
    <name>deck::gui::JobsSection</name>
    <message>
        <source>Reservations</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Raw Output</source>
        <translation>Rohausgabe</translation>
    </message>
    <message>
        <source>Selected jobs</source>
        <translation>Ausgewählte Jobs</translation>
    </message>
    <message>
        <source>&amp;Hold…</source>
        <translation>&amp;Zurückhalten…</translation>
    </message>
    <message>
        <source>&amp;Release…</source>
        <translation>F&amp;reigeben…</translation>
    </message>
    <message>
        <source>Change Pr&amp;iority…</source>
        <translation>&amp;Priorität ändern…</translation>
    </message>
    <message>
        <source>Re&amp;queue…</source>
        <translation>&amp;Neu einreihen…</translation>
    </message>
    <message>
        <source>Ca&amp;ncel Jobs…</source>
        <translation>Jobs a&amp;bbrechen…</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>Wechseln zu</translation>
    </message>
    <message>
        <source>Wizards</source>
        <translation>Assistenten</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Show &amp;Array Tasks</source>
        <translation>&amp;Array-Tasks anzeigen</translation>
    </message>
    <message>
        <source>&amp;Show Finished Jobs</source>
        <translation>B&amp;eendete Jobs anzeigen</translation>
    </message>
    <message>
        <source>&amp;Copy Job Ids</source>
        <translation>Job-IDs &amp;kopieren</translation>
    </message>
    <message>
        <source>Select jobs that are waiting.</source>
        <translation>Wählen Sie wartende Jobs aus.</translation>
    </message>
    <message>
        <source>Select jobs first.</source>
        <translation>Wählen Sie zuerst Jobs aus.</translation>
    </message>
    <message>
        <source>Select jobs that are running.</source>
        <translation>Wählen Sie laufende Jobs aus.</translation>
    </message>
    <message>
        <source>Select jobs that have nodes.</source>
        <translation>Wählen Sie Jobs aus, die Knoten haben.</translation>
    </message>
    <message>
        <source>Select a job to see its details.</source>
        <translation>Wählen Sie einen Job aus, um seine Details zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln Job</numerusform>
            <numerusform>%Ln Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Edit Jobs…</source>
        <translation>Jobs bearbeiten…</translation>
    </message>
    <message>
        <source>Delete by Force…</source>
        <translation>Zwangsweise löschen…</translation>
    </message>
    <message>
        <source>Select jobs that have not ended.</source>
        <translation>Wählen Sie Jobs aus, die noch nicht beendet sind.</translation>
    </message>
    <message>
        <source>Job %1 has left the queue. Properties shows how it ended.</source>
        <translation>Job %1 hat die Queue verlassen. „Eigenschaften“ zeigt, wie er endete.</translation>
    </message>
</context>
<context>
    <name>deck::gui::ListView</name>
    <message>
        <source>C&amp;olumns</source>
        <translation>&amp;Spalten</translation>
    </message>
</context>
<context>
    <name>deck::gui::LogSourcePage</name>
    <message>
        <source>Paste lines such as:</source>
        <translation>Fügen Sie Zeilen wie diese ein:</translation>
    </message>
    <message>
        <source>As on this computer</source>
        <translation>Wie auf diesem Rechner</translation>
    </message>
    <message>
        <source>Open a Log</source>
        <translation>Log öffnen</translation>
    </message>
    <message>
        <source>Reading the log: %1%</source>
        <translation>Log wird gelesen: %1 %</translation>
    </message>
    <message>
        <source>Fetching %1…</source>
        <translation>%1 wird abgerufen…</translation>
    </message>
    <message>
        <source>The head node has no file %1.</source>
        <translation>Auf dem Head-Node gibt es keine Datei %1.</translation>
    </message>
    <message>
        <source>As on the head node</source>
        <translation>Wie auf dem Head-Node</translation>
    </message>
    <message>
        <source>Only the end of the log is shown. The whole log is read, unless you edit the text here.</source>
        <translation>Nur das Ende des Logs wird angezeigt. Gelesen wird das ganze Log, sofern Sie den Text hier nicht bearbeiten.</translation>
    </message>
</context>
<context>
    <name>deck::gui::MailDialog</name>
    <message>
        <source>Save and Send a &amp;Test</source>
        <translation>Speichern und &amp;Test senden</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The server has accepted a test mail to %1.</source>
        <translation>Der Server hat eine Testmail an %1 angenommen.</translation>
    </message>
</context>
<context>
    <name>deck::gui::MainWindow</name>
    <message>
        <source>About ClusterDeck</source>
        <translation>Über ClusterDeck</translation>
    </message>
    <message>
        <source>ClusterDeck %1
A desktop console for HPC clusters.

Free software under the GNU GPL, version 3.</source>
        <translation>ClusterDeck %1
Eine Desktop-Konsole für HPC-Cluster.

Freie Software unter der GNU GPL, Version 3.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Show the cluster %1</source>
        <translation>Cluster %1 anzeigen</translation>
    </message>
    <message>
        <source>%1 – ClusterDeck</source>
        <translation>%1 – ClusterDeck</translation>
    </message>
    <message>
        <source>ClusterDeck</source>
        <translation>ClusterDeck</translation>
    </message>
    <message>
        <source>Remove Cluster</source>
        <translation>Cluster entfernen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Stop and Quit</source>
        <translation>&amp;Stoppen und beenden</translation>
    </message>
    <message>
        <source>Remove %1 from ClusterDeck? The cluster itself is not touched.</source>
        <translation>%1 aus ClusterDeck entfernen? Der Cluster selbst bleibt unberührt.</translation>
    </message>
    <message>
        <source>&amp;Close Snapshot</source>
        <translation>Snapshot s&amp;chließen</translation>
    </message>
    <message>
        <source>A snapshot shows one moment, so it has no charts or reports.</source>
        <translation>Ein Snapshot zeigt einen Moment und hat daher keine Diagramme oder Berichte.</translation>
    </message>
    <message>
        <source>A snapshot does not hold the operations log.</source>
        <translation>Ein Snapshot enthält das Vorgangsprotokoll nicht.</translation>
    </message>
    <message>
        <source>This is a snapshot already. Copy its file instead.</source>
        <translation>Dies ist bereits ein Snapshot. Kopieren Sie stattdessen seine Datei.</translation>
    </message>
    <message>
        <source>A snapshot does not hold the accounts, or what jobs have used.</source>
        <translation>Ein Snapshot enthält weder die Accounts noch den Verbrauch der Jobs.</translation>
    </message>
    <message>
        <source>%1 (select nodes first)</source>
        <translation>%1 (zuerst Knoten auswählen)</translation>
    </message>
</context>
<context>
    <name>deck::gui::MaintenanceWizard</name>
    <message>
        <source>Plan Maintenance</source>
        <translation>Wartung planen</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>deck::gui::MethodPage</name>
    <message>
        <source>For jobs that fail or run very slowly on a bad node.</source>
        <translation>Für Jobs, die auf einem defekten Knoten fehlschlagen oder sehr langsam laufen.</translation>
    </message>
</context>
<context>
    <name>deck::gui::Navigator</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
</context>
<context>
    <name>deck::gui::NodeMap</name>
    <message>
        <source>Suspect</source>
        <translation>Verdächtig</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Entlastet</translation>
    </message>
    <message>
        <source>Culprit</source>
        <translation>Verursacher</translation>
    </message>
</context>
<context>
    <name>deck::gui::NodesSection</name>
    <message>
        <source>Heat Map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Raw Output</source>
        <translation>Rohausgabe</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>Ausgewählte Knoten</translation>
    </message>
    <message>
        <source>Run a Co&amp;mmand…</source>
        <translation>&amp;Befehl ausführen…</translation>
    </message>
    <message>
        <source>&amp;Retire…</source>
        <translation>St&amp;illlegen…</translation>
    </message>
    <message>
        <source>&amp;Edit Note…</source>
        <translation>Notiz b&amp;earbeiten…</translation>
    </message>
    <message>
        <source>&amp;Add to Group…</source>
        <translation>Zu Gruppe &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>Wechseln zu</translation>
    </message>
    <message>
        <source>Wizards</source>
        <translation>Assistenten</translation>
    </message>
    <message>
        <source>&amp;Copy Host List</source>
        <translation>Hostliste &amp;kopieren</translation>
    </message>
    <message>
        <source>The cluster was not observed at that time.</source>
        <translation>Der Cluster wurde zu dieser Zeit nicht beobachtet.</translation>
    </message>
    <message>
        <source>Select nodes first.</source>
        <translation>Wählen Sie zuerst Knoten aus.</translation>
    </message>
    <message>
        <source>Select nodes that are online.</source>
        <translation>Wählen Sie Knoten aus, die online sind.</translation>
    </message>
    <message>
        <source>Select nodes that are offline or down.</source>
        <translation>Wählen Sie Knoten aus, die offline oder ausgefallen sind.</translation>
    </message>
    <message>
        <source>Select idle nodes of a scaling group.</source>
        <translation>Wählen Sie freie Knoten einer Skalierungsgruppe aus.</translation>
    </message>
    <message>
        <source>Select one node.</source>
        <translation>Wählen Sie genau einen Knoten aus.</translation>
    </message>
    <message>
        <source>Select a node to see its details.</source>
        <translation>Wählen Sie einen Knoten aus, um seine Details zu sehen.</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>Belegte Kerne</translation>
    </message>
    <message>
        <source>Host list</source>
        <translation>Hostliste</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note on %1, kept on this computer:</source>
        <translation>Notiz zu %1, auf diesem Rechner gespeichert:</translation>
    </message>
    <message>
        <source>Add to Group</source>
        <translation>Zu Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Restart the Daemon…</source>
        <translation>Daemon neu starten…</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>The list shows a past time. Choose Back to Now first.</source>
        <translation>Die Liste zeigt einen früheren Zeitpunkt. Wählen Sie zuerst „Zur Gegenwart“.</translation>
    </message>
    <message>
        <source>This information is not available for a past time.</source>
        <translation>Für einen früheren Zeitpunkt ist diese Information nicht verfügbar.</translation>
    </message>
    <message>
        <source>A snapshot does not hold a node&apos;s history or notes.</source>
        <translation>Ein Snapshot enthält weder den Verlauf eines Knotens noch Notizen dazu.</translation>
    </message>
    <message>
        <source>There is no note. Choose Edit Note to write a note, which is kept on this computer.</source>
        <translation>Es gibt keine Notiz. Mit „Notiz bearbeiten“ schreiben Sie eine Notiz, die auf diesem Rechner gespeichert wird.</translation>
    </message>
    <message>
        <source>New or existing group for %1:</source>
        <translation>Neue oder vorhandene Gruppe für %1:</translation>
    </message>
</context>
<context>
    <name>deck::gui::Notices</name>
    <message>
        <source>New on %1</source>
        <translation>Neu auf %1</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1 um %2: %3</translation>
    </message>
    <message>
        <source>Look into It</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The lists show the last data that was read.</source>
        <translation>Die Listen zeigen die zuletzt gelesenen Daten.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Fortsetzen…</translation>
    </message>
    <message>
        <source>“%1”, started %2, was interrupted. It may have left nodes offline.</source>
        <translation>„%1“, gestartet am %2, wurde unterbrochen. Möglicherweise sind noch Knoten offline.</translation>
    </message>
    <message>
        <source>“%1” was meant to last until %2.</source>
        <translation>„%1“ war bis %2 befristet.</translation>
    </message>
    <message>
        <source>Revert…</source>
        <translation>Zurücknehmen…</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>This is %1, not a live cluster.</source>
        <translation>Dies ist %1, kein laufender Cluster.</translation>
    </message>
    <message>
        <source>Its nodes and jobs could not be read: %1</source>
        <translation>Seine Knoten und Jobs konnten nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>Diagnose starten</translation>
    </message>
    <message>
        <source>Paths and the names of users, accounts and jobs have been replaced.</source>
        <translation>Namen von Benutzern, Konten und Jobs sowie Pfade sind ersetzt.</translation>
    </message>
</context>
<context>
    <name>deck::gui::OperationsSection</name>
    <message>
        <source>Selected operation</source>
        <translation>Ausgewählter Vorgang</translation>
    </message>
    <message>
        <source>Open as a Re&amp;port…</source>
        <translation>Als &amp;Bericht öffnen…</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Gesamtes Protokoll</translation>
    </message>
    <message>
        <source>&amp;Audit Trail…</source>
        <translation>&amp;Audit-Trail…</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>Wechseln zu</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>ClusterDeck has not changed this cluster. Every change will be listed here.</source>
        <translation>ClusterDeck hat diesen Cluster nicht geändert. Jede Änderung wird hier aufgeführt.</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>Alle Vorgänge</translation>
    </message>
    <message>
        <source>By status</source>
        <translation>Nach Status</translation>
    </message>
    <message>
        <source>Select an operation first.</source>
        <translation>Wählen Sie zuerst einen Vorgang aus.</translation>
    </message>
    <message>
        <source>Select an operation to see its commands and their output.</source>
        <translation>Wählen Sie einen Vorgang aus, um seine Befehle und deren Ausgabe zu sehen.</translation>
    </message>
    <message>
        <source>This operation has left nothing to undo.</source>
        <translation>Bei diesem Vorgang gibt es nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Only an interrupted operation needs restoring.</source>
        <translation>Nur nach einem unterbrochenen Vorgang ist eine Wiederherstellung nötig.</translation>
    </message>
    <message>
        <source>This operation changed nothing.</source>
        <translation>Dieser Vorgang hat nichts geändert.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Temporary until</source>
        <translation>Befristet bis</translation>
    </message>
    <message>
        <source>Undone by</source>
        <translation>Rückgängig durch</translation>
    </message>
    <message>
        <source>Only a search or a rolling reboot that stopped early can be resumed.</source>
        <translation>Nur eine Suche oder ein rollierender Neustart, die vorzeitig gestoppt wurden, lassen sich fortsetzen.</translation>
    </message>
</context>
<context>
    <name>deck::gui::OverviewPage</name>
    <message>
        <source>All clusters</source>
        <translation>Alle Cluster</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>&amp;What Are You Seeing?</source>
        <translation>&amp;Was beobachten Sie?</translation>
    </message>
    <message>
        <source>&amp;Mark Changes as Seen</source>
        <translation>Als gesehen &amp;markieren</translation>
    </message>
</context>
<context>
    <name>deck::gui::PairsRunPage</name>
    <message>
        <source>Testing %1 in pairs…</source>
        <translation>Paartests auf %1 laufen…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
</context>
<context>
    <name>deck::gui::PeriodChooser</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Since yesterday</source>
        <translation>Seit gestern</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>These days</source>
        <translation>Diese Tage</translation>
    </message>
</context>
<context>
    <name>deck::gui::PlanDialog</name>
    <message>
        <source>&amp;Apply to %1</source>
        <translation>Auf %1 a&amp;nwenden</translation>
    </message>
    <message>
        <source>Reading the present state…</source>
        <translation>Aktueller Zustand wird gelesen…</translation>
    </message>
    <message>
        <source>No plan could be made. Nothing was changed.</source>
        <translation>Es konnte kein Plan erstellt werden. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Nothing on the cluster needs to change.</source>
        <translation>Auf dem Cluster muss nichts geändert werden.</translation>
    </message>
    <message>
        <source>&amp;Plan Again</source>
        <translation>Neu &amp;planen</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Command</source>
        <translation>&amp;Ganzen Befehl anzeigen</translation>
    </message>
    <message>
        <source>Reason for taking %1 out of service:</source>
        <translation>Grund, %1 außer Betrieb zu nehmen:</translation>
    </message>
</context>
<context>
    <name>deck::gui::PriorityWizard</name>
    <message>
        <source>Priorities</source>
        <translation>Prioritäten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>The job is no longer waiting.</source>
        <translation>Der Job wartet nicht mehr.</translation>
    </message>
    <message>
        <source>The job is now number %1 of %2 in the queue.</source>
        <translation>Der Job steht in der Queue jetzt an Stelle %1 von %2.</translation>
    </message>
</context>
<context>
    <name>deck::gui::ProbePage</name>
    <message>
        <source>Each step submits your command as a job.</source>
        <translation>Jeder Schritt reicht Ihren Befehl als Job ein.</translation>
    </message>
    <message>
        <source>Each step submits your command as a job, and cancels it once it is slow.</source>
        <translation>Jeder Schritt reicht Ihren Befehl als Job ein und bricht ihn ab, sobald er als langsam gilt.</translation>
    </message>
    <message>
        <source>$CLUSTERDECK_INCLUDED and $CLUSTERDECK_EXCLUDED list the suspects of the step.</source>
        <translation>$CLUSTERDECK_INCLUDED und $CLUSTERDECK_EXCLUDED nennen die Verdächtigen des Schritts.</translation>
    </message>
    <message>
        <source>The search waits at each step until you say whether the symptom shows.</source>
        <translation>Die Suche wartet bei jedem Schritt, bis Sie angeben, ob das Symptom auftritt.</translation>
    </message>
    <message>
        <source>Your command, such as an MPI or NCCL benchmark, runs on all pairs of nodes at once. It finds several bad nodes in two rounds.</source>
        <translation>Ihr Befehl, etwa ein MPI- oder NCCL-Benchmark, läuft auf allen Knotenpaaren zugleich. Er findet in zwei Runden mehrere defekte Knoten.</translation>
    </message>
    <message>
        <source>Exit status 0 means healthy, 125 means undecided, and 126 or 127 aborts the search. Any other status means that the symptom is present.</source>
        <translation>Exit-Status 0 bedeutet gesund, 125 unklar, und 126 oder 127 bricht die Suche ab. Jeder andere Status bedeutet, dass das Symptom auftritt.</translation>
    </message>
    <message>
        <source>Each step submits a job of many one-core tasks, counts how many run at once, and cancels the job.</source>
        <translation>Jeder Schritt reicht einen Job aus vielen Ein-Kern-Tasks ein, zählt, wie viele zugleich laufen, und bricht den Job ab.</translation>
    </message>
</context>
<context>
    <name>deck::gui::QueuesPage</name>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Selected queues</source>
        <translation>Ausgewählte Queues</translation>
    </message>
    <message>
        <source>&amp;Open Queue…</source>
        <translation>Queue öff&amp;nen…</translation>
    </message>
    <message>
        <source>&amp;Close Queue…</source>
        <translation>Queue s&amp;chließen…</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>Wechseln zu</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Host list</source>
        <translation>Hostliste</translation>
    </message>
    <message>
        <source>The cluster has no queues.</source>
        <translation>Der Cluster hat keine Queues.</translation>
    </message>
    <message>
        <source>The queues have not been read yet.</source>
        <translation>Die Queues wurden noch nicht gelesen.</translation>
    </message>
    <message>
        <source>Select queues first.</source>
        <translation>Wählen Sie zuerst Queues aus.</translation>
    </message>
    <message>
        <source>Select a queue to see its details.</source>
        <translation>Wählen Sie eine Queue aus, um ihre Details zu sehen.</translation>
    </message>
    <message>
        <source>Scheduler&apos;s state</source>
        <translation>Scheduler-Zustand</translation>
    </message>
</context>
<context>
    <name>deck::gui::RebootWizard</name>
    <message>
        <source>Reboot or Update Nodes – %1</source>
        <translation>Knoten neu starten oder aktualisieren – %1</translation>
    </message>
    <message>
        <source>&amp;Start on %1</source>
        <translation>Auf %1 &amp;starten</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Stopping. Any command that is already running on nodes will finish first.</source>
        <translation>Wird gestoppt. Ein Befehl, der gerade auf Knoten läuft, wird zuvor zu Ende geführt.</translation>
    </message>
    <message>
        <source>A rolling reboot is running. Stop it and quit? Nodes that are rebooting stay out of service until you resume the rolling reboot.</source>
        <translation>Ein rollierender Neustart läuft. Stoppen und das Programm beenden? Knoten, die gerade neu starten, bleiben außer Betrieb, bis Sie den rollierenden Neustart fortsetzen.</translation>
    </message>
    <message>
        <source>You can resume the rolling reboot from the Operations Log.</source>
        <translation>Sie können den rollierenden Neustart im Vorgangsprotokoll fortsetzen.</translation>
    </message>
</context>
<context>
    <name>deck::gui::RemedyBar</name>
    <message>
        <source>Fix: %1…</source>
        <translation>Beheben: %1…</translation>
    </message>
    <message>
        <source>The finding has changed, and this remedy no longer suits it.</source>
        <translation>Der Befund hat sich geändert, und diese Abhilfe passt nicht mehr dazu.</translation>
    </message>
    <message>
        <source>Look at the finding again.</source>
        <translation>Sehen Sie sich den Befund noch einmal an.</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
</context>
<context>
    <name>deck::gui::ReportPage</name>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>This report</source>
        <translation>Dieser Bericht</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>Sche&amp;dule…</source>
        <translation>Ein&amp;planen…</translation>
    </message>
    <message>
        <source>Send by &amp;Mail…</source>
        <translation>Per &amp;Mail senden…</translation>
    </message>
</context>
<context>
    <name>deck::gui::ReportView</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message>
        <source>There is no report to save yet.</source>
        <translation>Es gibt noch keinen Bericht zum Speichern.</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;Web page (*.html);;Spreadsheet (*.csv)</source>
        <translation>PDF (*.pdf);;Webseite (*.html);;Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>The cluster is not connected.</source>
        <translation>Der Cluster ist nicht verbunden.</translation>
    </message>
    <message>
        <source>The preview shows only the first %1 rows. A saved report has all rows.</source>
        <translation>Die Vorschau zeigt nur die ersten %1 Zeilen. Ein gespeicherter Bericht enthält alle Zeilen.</translation>
    </message>
    <message>
        <source>There is no report to send yet.</source>
        <translation>Es gibt noch keinen Bericht zum Senden.</translation>
    </message>
    <message>
        <source>Send by Mail</source>
        <translation>Per Mail senden</translation>
    </message>
    <message>
        <source>Send this report as a PDF to:</source>
        <translation>Diesen Bericht als PDF senden an:</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Sent %1 to %2</source>
        <translation>%1 an %2 gesendet</translation>
    </message>
    <message>
        <source>Mail Settings…</source>
        <translation>Mail-Einstellungen…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>deck::gui::ReservationsPane</name>
    <message>
        <source>Reservations</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>The cluster has no reservations.</source>
        <translation>Der Cluster hat keine Reservierungen.</translation>
    </message>
    <message>
        <source>The reservations have not been read.</source>
        <translation>Die Reservierungen wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
</context>
<context>
    <name>deck::gui::ReviewPage</name>
    <message>
        <source>Copy the &amp;Lines</source>
        <translation>Zeilen &amp;kopieren</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Write to slurm.conf…</source>
        <translation>In slurm.conf schreiben…</translation>
    </message>
    <message>
        <source>To make this change, you must edit a file.</source>
        <translation>Für diese Änderung müssen Sie eine Datei bearbeiten.</translation>
    </message>
</context>
<context>
    <name>deck::gui::RunPage</name>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>About %n step(s) left</source>
        <translation>
            <numerusform>Noch etwa %n Schritt</numerusform>
            <numerusform>Noch etwa %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>N&amp;o</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>Cannot &amp;Tell</source>
        <translation>&amp;Unklar</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>Diese aus&amp;lassen</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>E&amp;rneut ausführen</translation>
    </message>
    <message>
        <source>You can resume this search from the Operations Log.</source>
        <translation>Im Vorgangsprotokoll können Sie diese Suche fortsetzen.</translation>
    </message>
</context>
<context>
    <name>deck::gui::SaveSnapshotDialog</name>
    <message>
        <source>Save Snapshot – %1</source>
        <translation>Snapshot speichern – %1</translation>
    </message>
    <message>
        <source>The names of the practice cluster are invented, so they are always kept.</source>
        <translation>Die Namen des Übungsclusters sind erfunden und bleiben daher immer erhalten.</translation>
    </message>
    <message>
        <source>Save Snapshot</source>
        <translation>Snapshot speichern</translation>
    </message>
    <message>
        <source>Snapshots (*.json.gz)</source>
        <translation>Snapshots (*.json.gz)</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>Cluster wird gelesen…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>deck::gui::ScheduleDialog</name>
    <message>
        <source>Folder for the Reports</source>
        <translation>Ordner für die Berichte</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>The schedule is saved.</source>
        <translation>Der Zeitplan ist gespeichert.</translation>
    </message>
    <message>
        <source>Checking that the schedule can run unattended…</source>
        <translation>Es wird geprüft, ob der Zeitplan unbeaufsichtigt laufen kann…</translation>
    </message>
    <message>
        <source>The schedule will run only after you choose Install the Timer, under Schedules.</source>
        <translation>Der Zeitplan läuft erst, wenn Sie unter „Zeitpläne“ die Aktion „Timer installieren“ wählen.</translation>
    </message>
</context>
<context>
    <name>deck::gui::SchedulesPage</name>
    <message>
        <source>Schedules</source>
        <translation>Zeitpläne</translation>
    </message>
    <message>
        <source>&amp;New Schedule…</source>
        <translation>&amp;Neuer Zeitplan…</translation>
    </message>
    <message>
        <source>&amp;Deliver Now</source>
        <translation>Jetzt &amp;zustellen</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Remove Schedule</source>
        <translation>Zeitplan entfernen</translation>
    </message>
    <message>
        <source>Remove schedule %1?</source>
        <translation>Zeitplan %1 entfernen?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>&amp;Install the Timer</source>
        <translation>Timer &amp;installieren</translation>
    </message>
    <message>
        <source>Remove the &amp;Timer</source>
        <translation>&amp;Timer entfernen</translation>
    </message>
    <message>
        <source>&amp;Mail Settings…</source>
        <translation>&amp;Mail-Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Keep History For…</source>
        <translation>Verlauf &amp;aufbewahren…</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Letzter Lauf</translation>
    </message>
    <message>
        <source>No timer is installed, so nothing is delivered, and nothing is recorded while the console is closed.</source>
        <translation>Es ist kein Timer installiert. Daher wird nichts zugestellt, und bei geschlossener Konsole wird nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>Select a schedule first.</source>
        <translation>Wählen Sie zuerst einen Zeitplan aus.</translation>
    </message>
    <message>
        <source>Select a schedule to see its runs.</source>
        <translation>Wählen Sie einen Zeitplan aus, um seine Läufe zu sehen.</translation>
    </message>
    <message>
        <source>%1, try %2: %3</source>
        <translation>%1, Versuch %2: %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster Lauf</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Keep History</source>
        <translation>Verlauf aufbewahren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>No report is scheduled. Choose New Schedule to have a report delivered to a folder or by mail.</source>
        <translation>Kein Bericht ist eingeplant. Mit „Neuer Zeitplan“ erhalten Sie einen Bericht in einem Ordner oder per Mail.</translation>
    </message>
    <message>
        <source>The timer is already installed.</source>
        <translation>Der Timer ist bereits installiert.</translation>
    </message>
    <message>
        <source>No timer is installed.</source>
        <translation>Es ist kein Timer installiert.</translation>
    </message>
    <message>
        <source>Every 5 minutes, %1 collects data and delivers the reports that are due, even while the console is closed.</source>
        <translation>Alle 5 Minuten sammelt %1 Daten und stellt fällige Berichte zu, auch bei geschlossener Konsole.</translation>
    </message>
    <message>
        <source>Days to keep observations and jobs (now %1).
Older records are deleted. Enter 0 to keep them for ever:</source>
        <translation>Aufbewahrungsdauer für Beobachtungen und Jobs in Tagen, derzeit %1.
Ältere werden gelöscht. 0 bedeutet unbegrenzt:</translation>
    </message>
</context>
<context>
    <name>deck::gui::Section</name>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Their Nodes</source>
        <translation>Zugehörige Knoten</translation>
    </message>
    <message>
        <source>Their Jobs</source>
        <translation>Zugehörige Jobs</translation>
    </message>
    <message>
        <source>Their Findings</source>
        <translation>Zugehörige Befunde</translation>
    </message>
    <message>
        <source>Their Operations</source>
        <translation>Zugehörige Vorgänge</translation>
    </message>
    <message>
        <source>Nothing can be stored in a snapshot.</source>
        <translation>In einem Snapshot kann nichts gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>deck::gui::SettingsPage</name>
    <message>
        <source>Scheduler settings</source>
        <translation>Scheduler-Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Wizards</source>
        <translation>Assistenten</translation>
    </message>
    <message>
        <source>The cluster is not connected.</source>
        <translation>Der Cluster ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The scheduler shows no settings.</source>
        <translation>Der Scheduler zeigt keine Einstellungen.</translation>
    </message>
    <message>
        <source>The scheduler runs with these settings. The search finds both names and values.</source>
        <translation>Der Scheduler läuft mit diesen Einstellungen. Die Suche findet Namen und Werte.</translation>
    </message>
</context>
<context>
    <name>deck::gui::SiteChecksPane</name>
    <message>
        <source>Remove a Check</source>
        <translation>Prüfung entfernen</translation>
    </message>
    <message>
        <source>Remove the check “%1”, and its results?</source>
        <translation>Die Prüfung „%1“ samt ihren Ergebnissen entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>deck::gui::SizingPage</name>
    <message>
        <source>Give the budget for 30 days: in money if there is a price, and in node-hours otherwise.</source>
        <translation>Geben Sie das Budget für 30 Tage an: als Geldbetrag, wenn es einen Preis gibt, sonst in Knotenstunden.</translation>
    </message>
    <message>
        <source>How big should %1 be?</source>
        <translation>Wie groß soll %1 sein?</translation>
    </message>
    <message>
        <source>&amp;Use This</source>
        <translation>Über&amp;nehmen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) would not fit.</source>
        <translation>
            <numerusform>%Ln Job würde nicht passen.</numerusform>
            <numerusform>%Ln Jobs würden nicht passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; 95% of jobs wait at most %2.</source>
        <translation>%1; 95 % der Jobs warten höchstens %2.</translation>
    </message>
</context>
<context>
    <name>deck::gui::SizingWizard</name>
    <message>
        <source>Scaling Groups</source>
        <translation>Skalierungsgruppen</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::StatusBar</name>
    <message>
        <source>Data age: %1</source>
        <translation>Datenalter: %1</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, schreibgeschützt</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Verbunden mit %1</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird aufgebaut…</translation>
    </message>
    <message>
        <source>Cannot read %1. Next try in %2</source>
        <translation>%1 nicht lesbar. Nächster Versuch in %2</translation>
    </message>
    <message>
        <source>Cannot read %1</source>
        <translation>%1 nicht lesbar</translation>
    </message>
    <message>
        <source>Cores: %L1 / %L2</source>
        <translation>Kerne: %L1 / %L2</translation>
    </message>
    <message>
        <source>GPUs: %L1 / %L2</source>
        <translation>GPUs: %L1 / %L2</translation>
    </message>
    <message>
        <source>Running: %L1</source>
        <translation>Laufend: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Wartend: %L1</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>Speicher: %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::StraysPage</name>
    <message>
        <source>No process is busy now.</source>
        <translation>Derzeit ist kein Prozess aktiv.</translation>
    </message>
    <message>
        <source>%1, load %L2, offline</source>
        <translation>%1, Last %L2, offline</translation>
    </message>
    <message>
        <source>Drain %1, load %L2</source>
        <translation>%1 leeren, Last %L2</translation>
    </message>
    <message>
        <source>End %1 (%2)</source>
        <translation>%1 beenden (%2)</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>No node has load without a job.</source>
        <translation>Kein Knoten hat Last ohne Job.</translation>
    </message>
</context>
<context>
    <name>deck::gui::SuspectsPage</name>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>%1 will be searched.</source>
        <translation>Die Suche umfasst %1.</translation>
    </message>
    <message>
        <source>Check &amp;Health First</source>
        <translation>Zuerst Zustand &amp;prüfen</translation>
    </message>
    <message>
        <source>A health check is quicker than a search, changes nothing, and often finds the bad node.</source>
        <translation>Eine Zustandsprüfung ist schneller als eine Suche, ändert nichts und findet oft den defekten Knoten.</translation>
    </message>
    <message>
        <source>Nodes that are out of service are skipped: %1</source>
        <translation>Knoten, die außer Betrieb sind, werden übersprungen: %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::SymptomsPage</name>
    <message>
        <source>What are you seeing?</source>
        <translation>Was beobachten Sie?</translation>
    </message>
    <message>
        <source>This cluster is simulated, so try anything. Job 4200 gets only one core, 1,000 tasks wait in the queue “cloud”, idle nodes of the group “elastic” do not stop, job 5102 has overtaken job 5101, and job 70412 is deferred.</source>
        <translation>Dieser Cluster ist simuliert, probieren Sie also alles aus. Job 4200 erhält nur einen Kern, 1.000 Tasks warten in der Queue „cloud“, freie Knoten der Gruppe „elastic“ stoppen nicht, Job 5102 hat Job 5101 überholt, und Job 70412 ist zurückgestellt.</translation>
    </message>
</context>
<context>
    <name>deck::gui::TableSection</name>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Nothing matches the filter and the search.</source>
        <translation>Nichts passt zu Filter und Suche.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Copy as CS&amp;V</source>
        <translation>Als CS&amp;V kopieren</translation>
    </message>
    <message>
        <source>Save the Search as a &amp;Filter…</source>
        <translation>Suche als &amp;Filter speichern…</translation>
    </message>
    <message>
        <source>Remove This Filter or &amp;Group</source>
        <translation>Filter/&amp;Gruppe entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove “%1” from the tree? The cluster is not touched.</source>
        <translation>„%1“ aus dem Baum entfernen? Der Cluster bleibt unberührt.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Type a search first.</source>
        <translation>Geben Sie zuerst eine Suche ein.</translation>
    </message>
    <message>
        <source>Save Filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message>
        <source>Name for “%1”:</source>
        <translation>Name für „%1“:</translation>
    </message>
    <message>
        <source>The snapshot does not hold this list.</source>
        <translation>Der Snapshot enthält diese Liste nicht.</translation>
    </message>
    <message>
        <source>Select one of your own filters or groups in the tree.</source>
        <translation>Wählen Sie im Baum einen eigenen Filter oder eine eigene Gruppe aus.</translation>
    </message>
</context>
<context>
    <name>deck::gui::ThresholdWizard</name>
    <message>
        <source>Queue Thresholds</source>
        <translation>Queue-Schwellwerte</translation>
    </message>
    <message>
        <source>Clear Job &amp;Errors…</source>
        <translation>&amp;Jobfehler zurücksetzen…</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Limits and Accounts</source>
        <translation>Limits und Konten</translation>
    </message>
    <message>
        <source>Edit slurm.conf</source>
        <translation>slurm.conf bearbeiten</translation>
    </message>
</context>
<context>
    <name>deck::gui::TimeBar</name>
    <message>
        <source>Not observed: %1</source>
        <translation>Nicht beobachtet: %1</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>Stand: %1</translation>
    </message>
    <message>
        <source>The nodes have not been read yet.</source>
        <translation>Die Knoten wurden noch nicht gelesen.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Every node is as it was.</source>
        <translation>Alle Knoten sind unverändert.</translation>
    </message>
    <message>
        <source>What Changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
</context>
<context>
    <name>deck::gui::TodoPage</name>
    <message>
        <source>To-do list</source>
        <translation>Aufgabenliste</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Selected task</source>
        <translation>Ausgewählte Aufgabe</translation>
    </message>
    <message>
        <source>&amp;Go to It</source>
        <translation>&amp;Dorthin wechseln</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>%L1 offen</translation>
    </message>
    <message>
        <source>Add your own cluster</source>
        <translation>Eigenen Cluster hinzufügen</translation>
    </message>
    <message>
        <source>There is only the practice cluster</source>
        <translation>Es gibt nur den Übungscluster</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message>
        <source>Run a diagnosis each week</source>
        <translation>Jede Woche eine Diagnose ausführen</translation>
    </message>
    <message>
        <source>Last run: %1</source>
        <translation>Letzter Lauf: %1</translation>
    </message>
    <message>
        <source>Never run</source>
        <translation>Nie ausgeführt</translation>
    </message>
    <message>
        <source>Restore or resume interrupted operations</source>
        <translation>Unterbrochene Vorgänge bereinigen oder fortsetzen</translation>
    </message>
    <message>
        <source>Revert or keep temporary changes that are due</source>
        <translation>Über befristete Änderungen entscheiden</translation>
    </message>
    <message>
        <source>Select a task first.</source>
        <translation>Wählen Sie zuerst eine Aufgabe aus.</translation>
    </message>
    <message>
        <source>Fix the faults that the diagnosis found</source>
        <translation>Die von der Diagnose gefundenen Störungen beheben</translation>
    </message>
    <message>
        <source>Repair the unhealthy nodes</source>
        <translation>Nicht gesunde Knoten reparieren</translation>
    </message>
    <message>
        <source>This list updates automatically. Double-click a task to go where you can do it.</source>
        <translation>Diese Liste aktualisiert sich automatisch. Ein Doppelklick auf eine Aufgabe führt dorthin, wo Sie sie erledigen können.</translation>
    </message>
</context>
<context>
    <name>deck::gui::TuningPage</name>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Use %1</source>
        <translation>%1 über&amp;nehmen</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>Which limits should change?</source>
        <translation>Welche Limits sollen sich ändern?</translation>
    </message>
    <message>
        <source>Which settings should change?</source>
        <translation>Welche Einstellungen sollen sich ändern?</translation>
    </message>
    <message>
        <source>The next page shows the lines that change. Empty a field to remove its key.</source>
        <translation>Die nächste Seite zeigt die Zeilen, die sich ändern. Leeren Sie ein Feld, um seinen Schlüssel zu entfernen.</translation>
    </message>
    <message>
        <source>&amp;Limits of:</source>
        <translation>&amp;Limits von:</translation>
    </message>
    <message>
        <source>&amp;Line:</source>
        <translation>Ze&amp;ile:</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>Limit hinzufügen</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>The effect shows as you type. Clear a field to remove its limit, or to use the inherited limit.</source>
        <translation>Die Wirkung erscheint schon bei der Eingabe. Leeren Sie ein Feld, um sein Limit aufzuheben oder das geerbte Limit zu verwenden.</translation>
    </message>
</context>
<context>
    <name>deck::gui::UsageSection</name>
    <message>
        <source>By user</source>
        <translation>Nach Benutzer</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Nach Account</translation>
    </message>
    <message>
        <source>By job</source>
        <translation>Nach Job</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>Jetzt laufend</translation>
    </message>
</context>
<context>
    <name>deck::gui::WeightsPage</name>
    <message>
        <source>The waiting jobs, by priority. There are no weights to try.</source>
        <translation>Die wartenden Jobs, nach Priorität. Es gibt keine Gewichte zum Ausprobieren.</translation>
    </message>
</context>
<context>
    <name>deck::gui::WhyDialog</name>
    <message>
        <source>The reply is on the clipboard.</source>
        <translation>Die Antwort liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Choose %1 in the console first.</source>
        <translation>Wählen Sie zuerst %1 in der Konsole.</translation>
    </message>
    <message>
        <source>Explain a Job – %1</source>
        <translation>Job erklären – %1</translation>
    </message>
    <message>
        <source>Enter a job id. The job may be waiting or running, or may have ended long ago.</source>
        <translation>Geben Sie eine Job-ID ein. Der Job kann warten, laufen oder längst beendet sein.</translation>
    </message>
</context>
<context>
    <name>deck::gui::WindowPage</name>
    <message>
        <source>The notice is on the clipboard.</source>
        <translation>Der Hinweis liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Reading the jobs…</source>
        <translation>Jobs werden gelesen…</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>New reservation</source>
        <translation>Neue Reservierung</translation>
    </message>
</context>
</TS>
