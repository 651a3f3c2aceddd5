<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AdviseDialogs</name>
    <message>
        <source>&amp;Compiler</source>
        <translation>&amp;Compiler</translation>
    </message>
    <message>
        <source>&amp;For the device</source>
        <translation>&amp;Für das Gerät</translation>
    </message>
    <message>
        <source>gcc, for an NVIDIA GPU</source>
        <translation>gcc, für eine NVIDIA-GPU</translation>
    </message>
    <message>
        <source>F&amp;lags</source>
        <translation>F&amp;lags</translation>
    </message>
    <message>
        <source>after -O3 -march=native -fopenmp</source>
        <translation>nach -O3 -march=native -fopenmp</translation>
    </message>
    <message>
        <source>How to read the source</source>
        <translation>Quelltext einlesen</translation>
    </message>
    <message>
        <source>&amp;Macros and values</source>
        <translation>&amp;Makros und Werte</translation>
    </message>
    <message>
        <source>Folders of &amp;headers</source>
        <translation>Header-&amp;Ordner</translation>
    </message>
    <message>
        <source>Different &amp;pointers never overlap</source>
        <translation>Verschiedene &amp;Zeiger überlappen nie</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Measure the variants</source>
        <translation>Varianten messen</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>A&amp;rgumente</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Train for this machine</source>
        <translation>Für diesen Rechner trainieren</translation>
    </message>
    <message>
        <source>Loops of many kinds are generated, built and timed, on the CPU and on a GPU if there is one. Advice then comes from a model of those times. Leave the machine idle meanwhile.</source>
        <translation>Schleifen vieler Arten werden erzeugt, gebaut und gemessen, auf dem Prozessor und, falls vorhanden, auf einer GPU. Die Beratung stützt sich dann auf ein Modell dieser Zeiten. Belasten Sie den Rechner währenddessen nicht.</translation>
    </message>
    <message>
        <source>L&amp;oops</source>
        <translation>Schl&amp;eifen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>../include, from the source&apos;s folder</source>
        <translation>../include, vom Ordner der Quelle aus</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>Es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>This builds the file and runs its code. Each variant is verified against the original loop, and timed. The times become a study, and the model learns from them. With no GPU here, only the CPU gets a time.</source>
        <translation>Dies baut die Datei und führt ihren Code aus. Jede Variante wird gegen die ursprüngliche Schleife geprüft und gemessen. Die Zeiten werden zu einer Studie, und das Modell lernt daraus. Ohne GPU in diesem Rechner erhält nur die CPU eine Zeit.</translation>
    </message>
    <message>
        <source>of the program, for the whole port and where a loop needs its data</source>
        <translation>des Programms, für die ganze Portierung und wo eine Schleife seine Daten braucht</translation>
    </message>
    <message>
        <source>&amp;Every loop and the whole port, and not only the loop on line %1</source>
        <translation>&amp;Jede Schleife und die Portierung, nicht nur Zeile %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Compares its size with this trial, in place of the default.</source>
        <translation>Vergleicht bei dessen Größe mit diesem Versuch statt mit dem Standard.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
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
        <source>usable</source>
        <translation>nutzbar</translation>
    </message>
    <message>
        <source>not usable: %1</source>
        <translation>nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Writes a copy of the seismic example project.</source>
        <translation>Schreibt eine Kopie des Seismik-Beispielprojekts.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>%1 (for %2)</source>
        <translation>%1 (für %2)</translation>
    </message>
    <message>
        <source>knob</source>
        <translation>Stellgröße</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Lists the kernels, with their sizes and knobs.</source>
        <translation>Listet die Kernel mit ihren Größen und Stellgrößen auf.</translation>
    </message>
    <message>
        <source>Shows the knobs that this device has (default openmp).</source>
        <translation>Zeigt die Stellgrößen dieses Geräts (Standard: openmp).</translation>
    </message>
    <message>
        <source>Usage: breakeven COMMAND [options]

%1

Every command takes --help and --json.</source>
        <translation>Aufruf: breakeven BEFEHL [Optionen]

%1

Jeder Befehl kennt --help und --json.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Befehl &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Cannot write to standard output</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich</translation>
    </message>
    <message>
        <source>Rows predicted: %1, in %2</source>
        <translation>Vorhergesagte Zeilen: %1, in %2</translation>
    </message>
    <message>
        <source>Predicts the cost of each row of a table of configs.</source>
        <translation>Sagt für jede Zeile einer Tabelle von Konfigurationen die Kosten vorher.</translation>
    </message>
    <message>
        <source>A table with a column for each parameter, and one for the device.</source>
        <translation>Eine Tabelle mit einer Spalte je Parameter und einer für das Gerät.</translation>
    </message>
    <message>
        <source>Gets the same rows, with predicted_s, low_s and high_s.</source>
        <translation>Erhält dieselben Zeilen, mit predicted_s, low_s und high_s.</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>Stellgrößen</translation>
    </message>
    <message>
        <source>Lists the studies of a project, one name a line.</source>
        <translation>Listet die Studien eines Projekts auf, einen Namen je Zeile.</translation>
    </message>
    <message>
        <source>Stopped. To go on: %1</source>
        <translation>Gestoppt. Zum Fortsetzen: %1</translation>
    </message>
    <message>
        <source>model (the default), random or grid.</source>
        <translation>model (Standard), random oder grid.</translation>
    </message>
    <message>
        <source>Trained, but on too few trials to hold any out; its error is unknown.</source>
        <translation>Trainiert, aber mit zu wenigen Versuchen, um welche zurückzuhalten; der Fehler ist unbekannt.</translation>
    </message>
    <message>
        <source>Built %1</source>
        <translation>%1 gebaut</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>(built in)</source>
        <translation>(eingebaut)</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Lists the devices of this machine, and those that its clusters had when last reached.</source>
        <translation>Listet die Geräte dieses Rechners auf und die seiner Cluster beim letzten Kontakt.</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>Cluster: %1</translation>
    </message>
    <message>
        <source>%1 trials are queued on %2 as job %3. To collect them: %4</source>
        <translation>%1 Versuche sind auf %2 als Job %3 eingereiht. Zum Abholen: %4</translation>
    </message>
    <message>
        <source>No jobs are waiting to be collected.</source>
        <translation>Keine Jobs warten auf Abholung.</translation>
    </message>
    <message>
        <source>%1 (interpolated)</source>
        <translation>%1 (interpoliert)</translation>
    </message>
    <message>
        <source>Cheaper</source>
        <translation>Günstiger</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Anbindung</translation>
    </message>
    <message>
        <source>It is the study %1.</source>
        <translation>Es ist die Studie %1.</translation>
    </message>
    <message>
        <source>After %1 trials the best runs at %2 of the recorded optimum&apos;s speed.</source>
        <translation>Nach %1 Versuchen erreicht der beste %2 der Geschwindigkeit des aufgezeichneten Optimums.</translation>
    </message>
    <message>
        <source>Searches a recorded space, seeing each time only after choosing its config.</source>
        <translation>Durchsucht einen aufgezeichneten Suchraum und sieht jede Zeit erst nach der Wahl ihrer Konfiguration.</translation>
    </message>
    <message>
        <source>How many (default 60; for grid, all).</source>
        <translation>Wie viele (Standard: 60; bei grid alle).</translation>
    </message>
    <message>
        <source>Seeds the search (default 1).</source>
        <translation>Zufallsstartwert für die Suche (Standard: 1).</translation>
    </message>
    <message>
        <source>Results of the same kernel elsewhere, to start from; may be repeated.</source>
        <translation>Ergebnisse desselben Kernels von anderswo als Ausgangspunkt; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely.</source>
        <translation>Beendet die Suche, sobald weiterer Gewinn unwahrscheinlich ist.</translation>
    </message>
    <message>
        <source>Takes FILE for a project, and replays this study; a prior may then be another.</source>
        <translation>Nimmt FILE als Projekt und gibt diese Studie wieder; eine andere kann dann als Vorwissen dienen.</translation>
    </message>
    <message>
        <source>%1 has no knob that chooses a variant</source>
        <translation>%1 hat keine Stellgröße, die eine Variante wählt</translation>
    </message>
    <message>
        <source>Writes the example that compares the stencils&apos; variants instead.</source>
        <translation>Schreibt stattdessen das Beispiel, das die Stencil-Varianten vergleicht.</translation>
    </message>
    <message>
        <source>It is built for %1. Its parameters: %2</source>
        <translation>Gebaut für %1. Parameter: %2</translation>
    </message>
    <message>
        <source>Wrote %1. To tune it: %2</source>
        <translation>%1 geschrieben. Zum Optimieren: %2</translation>
    </message>
    <message>
        <source>Writes a folder with a program to tune instead: matmul (C), nbody (Fortran) or lammps.</source>
        <translation>Schreibt stattdessen einen Ordner mit einem Programm zum Optimieren: matmul (C), nbody (Fortran) oder lammps.</translation>
    </message>
    <message>
        <source>Wrote %1. Put your loop in it, and then: %2</source>
        <translation>%1 geschrieben. Fügen Sie Ihre Schleife ein, und dann: %2</translation>
    </message>
    <message>
        <source>Shows the best config for each device and size.</source>
        <translation>Zeigt die beste Konfiguration je Gerät und Größe.</translation>
    </message>
    <message>
        <source>Shows the best config of each variant.</source>
        <translation>Zeigt die beste Konfiguration jeder Variante.</translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation>Dwarf</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Speicherbedarf</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Vergleichsbasis</translation>
    </message>
    <message>
        <source>Nothing of the suite has been measured.</source>
        <translation>Von der Suite wurde noch nichts gemessen.</translation>
    </message>
    <message>
        <source>The time did not reach for all trials. To go on: %1</source>
        <translation>Die Zeit reichte nicht für alle Versuche. Zum Fortsetzen: %1</translation>
    </message>
    <message>
        <source>Not %1: %2.</source>
        <translation>Nicht %1: %2.</translation>
    </message>
    <message>
        <source> Until then it is taken as %L1.</source>
        <translation> Bis dahin wird %L1 angenommen.</translation>
    </message>
    <message>
        <source>%1 Give -D %2=VALUE.</source>
        <translation>%1 Geben Sie -D %2=VALUE an.</translation>
    </message>
    <message>
        <source>Sources written to %1: %2</source>
        <translation>Quelltexte nach %1 geschrieben: %2</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Writes a C file for `advise` instead.</source>
        <translation>Schreibt stattdessen eine C-Datei für `advise`.</translation>
    </message>
    <message>
        <source>There is no example pipeline &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Beispiel-Pipeline &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Writes a file for `plan` instead: bouncing, migration or solver.</source>
        <translation>Schreibt stattdessen eine Datei für `plan`: bouncing, migration oder solver.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Writes a LAMMPS script for `trace` instead.</source>
        <translation>Schreibt stattdessen ein LAMMPS-Skript für `trace`.</translation>
    </message>
    <message>
        <source>Kokkos installations that were found:</source>
        <translation>Gefundene Kokkos-Installationen:</translation>
    </message>
    <message>
        <source>This installs one for the GPU here:</source>
        <translation>Dies installiert eines für die hiesige GPU:</translation>
    </message>
    <message>
        <source>No Kokkos with CUDA, HIP or SYCL was found. If you have one, give its folder with --kokkos.</source>
        <translation>Es wurde kein Kokkos mit CUDA, HIP oder SYCL gefunden. Falls Sie eines haben, geben Sie seinen Ordner mit --kokkos an.</translation>
    </message>
    <message>
        <source>%1 has no trials of its present code and setup.</source>
        <translation>%1 hat keine Versuche mit dem aktuellen Code und den aktuellen Einstellungen.</translation>
    </message>
    <message>
        <source>Writes the example that was measured on a GPU instead.</source>
        <translation>Schreibt stattdessen das Beispiel, das auf einer GPU gemessen wurde.</translation>
    </message>
    <message>
        <source>The first is the study %1.</source>
        <translation>Die erste ist die Studie %1.</translation>
    </message>
    <message>
        <source>Projects the time of each row of a table of kernels&apos; counts.</source>
        <translation>Rechnet die Zeit jeder Zeile einer Tabelle mit den Zählwerten von Kerneln hoch.</translation>
    </message>
    <message>
        <source>A profile&apos;s name, or its file.</source>
        <translation>Der Name eines Profils oder seine Datei.</translation>
    </message>
    <message>
        <source>A table with flops and bytes, or cpu_s, for each call.</source>
        <translation>Eine Tabelle mit flops und bytes oder cpu_s für jeden Aufruf.</translation>
    </message>
    <message>
        <source>Its measurements on such a GPU narrow the projections.</source>
        <translation>Seine Messungen auf einer solchen GPU engen die Hochrechnungen ein.</translation>
    </message>
    <message>
        <source>Rows projected: %1, in %2</source>
        <translation>Hochgerechnete Zeilen: %1, in %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>These times are for one device of the node.</source>
        <translation>Diese Zeiten gelten für ein Gerät des Knotens.</translation>
    </message>
    <message>
        <source>Also says what limits each, which knobs mattered, and what to try next.</source>
        <translation>Sagt auch, was jede begrenzt, welche Stellgrößen zählten und was als Nächstes zu versuchen ist.</translation>
    </message>
    <message>
        <source>Gives the answer of each study, program, source and pipeline of a project.</source>
        <translation>Gibt die Antwort jeder Studie, jedes Programms, jeder Quelle und jeder Pipeline eines Projekts.</translation>
    </message>
    <message>
        <source>%1 holds nothing yet.</source>
        <translation>%1 enthält noch nichts.</translation>
    </message>
    <message>
        <source>To keep the values: %1
To run with them, put this before the command:
%2</source>
        <translation>Um die Werte zu behalten: %1
Um mit ihnen zu laufen, setzen Sie dies vor den Befehl:
%2</translation>
    </message>
    <message>
        <source>In %1. %2</source>
        <translation>In %1. %2</translation>
    </message>
    <message>
        <source>The Pareto front:</source>
        <translation>Die Pareto-Front:</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>faster | slower</source>
        <translation>schneller | langsamer</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>The intervals all hold together in 19 of 20 comparisons.</source>
        <translation>In 19 von 20 Vergleichen gelten alle Intervalle zugleich.</translation>
    </message>
    <message>
        <source>Compare two studies</source>
        <translation>Zwei Studien vergleichen</translation>
    </message>
    <message>
        <source>For each device and size that both have, their best configs and their defaults.</source>
        <translation>Die besten und die Standardkonfigurationen, für jedes Gerät und jede Größe, die beide haben.</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>&amp;Vorher</translation>
    </message>
    <message>
        <source>&amp;After</source>
        <translation>&amp;Nachher</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A &amp;tie up to</source>
        <translation>&amp;Gleichstand bis</translation>
    </message>
    <message>
        <source>Measure in turn, if they are two builds that can run</source>
        <translation>Abwechselnd messen, falls es zwei lauffähige Builds sind</translation>
    </message>
    <message>
        <source>Measure in turn</source>
        <translation>Abwechselnd messen</translation>
    </message>
    <message>
        <source>Use the stored trials</source>
        <translation>Gespeicherte Versuche verwenden</translation>
    </message>
    <message>
        <source>&amp;How</source>
        <translation>&amp;Methode</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>As compared on %1.</source>
        <translation>Wie am %1 verglichen.</translation>
    </message>
</context>
<context>
    <name>DeviceDialogs</name>
    <message>
        <source>Add a cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Edit the cluster</source>
        <translation>Cluster bearbeiten</translation>
    </message>
    <message>
        <source>Breakeven uses your own ssh and asks for no password. The worker is built there, which takes CMake, a C++17 compiler and Kokkos.</source>
        <translation>Breakeven verwendet Ihr eigenes ssh und fragt nach keinem Passwort. Der Worker wird dort gebaut; dazu sind CMake, ein C++17-Compiler und Kokkos nötig.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>its devices will be NAME/openmp, NAME/cuda:0</source>
        <translation>die Geräte heißen dann NAME/openmp, NAME/cuda:0</translation>
    </message>
    <message>
        <source>Work goes through Slurm</source>
        <translation>Arbeit läuft über Slurm</translation>
    </message>
    <message>
        <source>Ask for a node of its own</source>
        <translation>Eigenen Knoten anfordern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>There is a cluster %1 already</source>
        <translation>Es gibt bereits einen Cluster %1</translation>
    </message>
    <message>
        <source>Edit the profile</source>
        <translation>Profil bearbeiten</translation>
    </message>
    <message>
        <source>Figures are peaks, written as 3.35e12. Under another short name it becomes a new profile.</source>
        <translation>Die Zahlen sind Spitzenwerte, geschrieben wie 3.35e12. Unter einem anderen Kurznamen entsteht ein neues Profil.</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Kurzname</translation>
    </message>
    <message>
        <source>Node, power and price</source>
        <translation>Knoten, Leistung und Preis</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
</context>
<context>
    <name>DeviceEntries</name>
    <message>
        <source>%1 (not usable)</source>
        <translation>%1 (nicht nutzbar)</translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation>Nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>Measured by its own worker.</source>
        <translation>Vom eigenen Worker gemessen.</translation>
    </message>
    <message>
        <source>It has not been calibrated. That takes a few seconds, and gives the Roofline view its roofs.</source>
        <translation>Noch nicht kalibriert. Das dauert wenige Sekunden und liefert der Roofline-Ansicht ihre Obergrenzen.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Calibrate to a profile…</source>
        <translation>Als Profil kalibrieren…</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Connect builds the worker there and finds its devices, which a study&apos;s setup then offers.</source>
        <translation>&quot;Verbinden&quot; baut dort den Worker und findet die Geräte, die dann in den Einstellungen einer Studie zur Wahl stehen.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>The settings of %1 will be forgotten. Trials are kept, and nothing there is deleted.</source>
        <translation>Die Einstellungen von %1 werden verworfen. Versuche bleiben erhalten, und dort wird nichts gelöscht.</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The worker %1 will be deleted.</source>
        <translation>Der Worker %1 wird gelöscht.</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Remove yours…</source>
        <translation>Eigenes entfernen…</translation>
    </message>
    <message>
        <source>Your profile %1 will be deleted. If Breakeven came with one of that name, it returns.</source>
        <translation>Ihr Profil %1 wird gelöscht. Ein mitgeliefertes gleichen Namens gilt dann wieder.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>measured with each trial</source>
        <translation>bei jedem Versuch gemessen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Device workers</source>
        <translation>Geräte-Worker</translation>
    </message>
    <message>
        <source>Built from your Kokkos. It serves the devices here that it fits, and goes into bundles.</source>
        <translation>Aus Ihrem Kokkos gebaut. Er bedient die passenden Geräte dieses Rechners und wird Bündeln beigelegt.</translation>
    </message>
    <message>
        <source>Make a self-test bundle…</source>
        <translation>Selbsttest-Bündel erstellen…</translation>
    </message>
    <message>
        <source>A device that is not here. It gives projected costs in the Offload view and on the Machines page.</source>
        <translation>Ein Gerät, das nicht hier ist. Es liefert hochgerechnete Kosten in der Offload-Ansicht und auf der Seite Maschinen.</translation>
    </message>
</context>
<context>
    <name>GpuDialogs</name>
    <message>
        <source>Looking on CMake&apos;s paths, in Spack and in the modules…</source>
        <translation>Suche in den Pfaden von CMake, in Spack und in den Modulen…</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>To install one</source>
        <translation>Zum Installieren</translation>
    </message>
    <message>
        <source>Kokkos</source>
        <translation>Kokkos</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>to load for the build, if any</source>
        <translation>wird für den Build geladen, falls nötig</translation>
    </message>
    <message>
        <source>No Kokkos with CUDA, HIP or SYCL</source>
        <translation>Kein Kokkos mit CUDA, HIP oder SYCL</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>Not for this machine: %1</source>
        <translation>Nicht für diesen Rechner: %1</translation>
    </message>
    <message>
        <source>Build a worker for a GPU</source>
        <translation>Worker für eine GPU bauen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>by default its back end and architecture</source>
        <translation>Standard: Backend und Architektur</translation>
    </message>
    <message>
        <source>It is for another machine&apos;s GPU, to put in a bundle</source>
        <translation>Für die GPU eines anderen Rechners, für ein Bündel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Make a self-test bundle</source>
        <translation>Selbsttest-Bündel erstellen</translation>
    </message>
    <message>
        <source>A folder that checks a GPU with this worker, on a machine with no Qt, no network and no Breakeven.</source>
        <translation>Ein Ordner, der mit diesem Worker eine GPU prüft, auf einem Rechner ohne Qt, ohne Netz und ohne Breakeven.</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Its device</source>
        <translation>Sein Gerät</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>%1 passed its self-test</source>
        <translation>%1 hat den Selbsttest bestanden</translation>
    </message>
    <message>
        <source>%1 failed its self-test</source>
        <translation>%1 hat den Selbsttest nicht bestanden</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>Der Bericht</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>%1 is there already; give a new file</source>
        <translation>%1 gibt es schon; geben Sie eine neue Datei an</translation>
    </message>
    <message>
        <source>Choose a Kokkos with CUDA, HIP or SYCL, or give the folder into which one was installed. The worker and the kernels are built with its compiler, which takes minutes.</source>
        <translation>Wählen Sie ein Kokkos mit CUDA, HIP oder SYCL, oder geben Sie den Ordner an, in dem eines installiert ist. Worker und Kernel werden mit seinem Compiler gebaut, was Minuten dauert.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Beend&amp;en</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Farbs&amp;chema</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Getting started</source>
        <translation>&amp;Erste Schritte</translation>
    </message>
    <message>
        <source>&amp;About Breakeven</source>
        <translation>Über &amp;Breakeven</translation>
    </message>
    <message>
        <source>About Breakeven</source>
        <translation>Über Breakeven</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Studie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sprac&amp;he</translation>
    </message>
    <message>
        <source>Help on this &amp;view</source>
        <translation>Hilfe zu dieser &amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Breakeven %1 measures, tunes and predicts Kokkos kernels.

It uses Qt, Kokkos, LibTorch, SQLite and QCustomPlot. It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.

Its German and Chinese texts are machine-translated.</source>
        <translation>Breakeven %1 misst und optimiert Kokkos-Kernel und sagt ihre Kosten vorher.

Es verwendet Qt, Kokkos, LibTorch, SQLite und QCustomPlot. Es ist freie Software unter der GNU General Public License, Version 3 oder später, ohne jede Gewährleistung.

Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Ed&amp;it</source>
        <translation>Bearbe&amp;iten</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Studien</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>%1, tuned</source>
        <translation>%1, abgestimmt</translation>
    </message>
</context>
<context>
    <name>RemoteDialogs</name>
    <message>
        <source>the first for its back end</source>
        <translation>der erste für das Backend</translation>
    </message>
    <message>
        <source>GPU worker</source>
        <translation>GPU-Worker</translation>
    </message>
    <message>
        <source>Make a bundle</source>
        <translation>Bündel erstellen</translation>
    </message>
    <message>
        <source>A folder that measures this study, with its sizes and knobs, on a machine with no Qt, no network and no Breakeven.</source>
        <translation>Ein Ordner, der diese Studie mit ihren Größen und Stellgrößen auf einem Rechner ohne Qt, Netzwerk und Breakeven misst.</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>That machine&apos;s name</source>
        <translation>Name des Zielrechners</translation>
    </message>
    <message>
        <source>Its devices</source>
        <translation>Seine Geräte</translation>
    </message>
    <message>
        <source>Trials there</source>
        <translation>Versuche dort</translation>
    </message>
    <message>
        <source>Time limit, s</source>
        <translation>Zeitlimit, s</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Sources only, to be built there</source>
        <translation>Nur Quelltexte, dort zu bauen</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Import a bundle&apos;s results</source>
        <translation>Ergebnisse eines Bündels importieren</translation>
    </message>
    <message>
        <source>They join the study that the bundle was made from. Trials that it has already are left out.</source>
        <translation>Sie kommen in die Studie, aus der das Bündel erstellt wurde. Schon vorhandene Versuche werden ausgelassen.</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bündel</translation>
    </message>
    <message>
        <source>project</source>
        <translation>projekt</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Queue as a job array</source>
        <translation>Als Job-Array einreihen</translation>
    </message>
    <message>
        <source>The rest of the budget is planned now, and measured while Breakeven may be closed. Run, in contrast, holds one allocation and searches live.</source>
        <translation>Der Rest des Budgets wird jetzt geplant und auch bei geschlossenem Breakeven gemessen. &quot;Start&quot; dagegen hält eine Zuteilung und sucht laufend.</translation>
    </message>
    <message>
        <source>Jobs that share the trials</source>
        <translation>Jobs für die Versuche</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Einreihen</translation>
    </message>
</context>
<context>
    <name>StepDialog</name>
    <message>
        <source>Add a call</source>
        <translation>Aufruf hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Re&amp;peat</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Within the repeat that ends the pipeline</source>
        <translation>&amp;In der Wiederholung am Ende der Pipeline</translation>
    </message>
    <message>
        <source>Give its costs, in seconds:</source>
        <translation>Geben Sie die Kosten in Sekunden an:</translation>
    </message>
    <message>
        <source>&amp;Reads</source>
        <translation>&amp;Liest</translation>
    </message>
    <message>
        <source>Wr&amp;ites</source>
        <translation>S&amp;chreibt</translation>
    </message>
    <message>
        <source>&amp;Costs</source>
        <translation>Kost&amp;en</translation>
    </message>
    <message>
        <source>A &amp;transfer of a new array</source>
        <translation>&amp;Transfer eines neuen Arrays</translation>
    </message>
    <message>
        <source>Or name a kernel, whose costs come from the project:</source>
        <translation>Oder nennen Sie einen Kernel, dessen Kosten das Projekt liefert:</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>&amp;Kernel</translation>
    </message>
    <message>
        <source>&amp;Sizes</source>
        <translation>&amp;Größen</translation>
    </message>
    <message>
        <source>&amp;Operands</source>
        <translation>&amp;Operanden</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>SuiteDialog</name>
    <message>
        <source>Run the suite</source>
        <translation>Suite ausführen</translation>
    </message>
    <message>
        <source>Tiny and small take a few minutes. Medium and large leave the caches, where GPUs gain, and take far longer. What is measured already is kept.</source>
        <translation>Tiny und small dauern wenige Minuten. Medium und large sprengen die Caches, was GPUs zugutekommt, und dauern weit länger. Schon Gemessenes bleibt erhalten.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Speicherbedarf</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>&amp;Trials each</source>
        <translation>&amp;Versuche je Fall</translation>
    </message>
    <message>
        <source>At &amp;most</source>
        <translation>&amp;Maximal</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Another machine&apos;s project, if this suite is to solve the same problems</source>
        <translation>Projekt eines anderen Rechners, falls diese Suite dieselben Probleme lösen soll</translation>
    </message>
    <message>
        <source>&amp;Sizes as in</source>
        <translation>&amp;Größen wie in</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Choose at least one kernel</source>
        <translation>Wählen Sie mindestens einen Kernel</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>Stellgrößen</translation>
    </message>
    <message>
        <source>no trial succeeded</source>
        <translation>kein Versuch war erfolgreich</translation>
    </message>
    <message>
        <source>%1 exists already; choose another name</source>
        <translation>%1 existiert bereits; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Held-out sizes</source>
        <translation>Zurückgehaltene Größen</translation>
    </message>
    <message>
        <source>Held-out trials</source>
        <translation>Zurückgehaltene Versuche</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Interquartile range</source>
        <translation>Interquartilsbereich</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>%1 GB/s, %2 Gflop/s</source>
        <translation>%1 GB/s, %2 Gflop/s</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>ok, output verified</source>
        <translation>ok, Ausgabe geprüft</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>the kernel&apos;s source has changed since</source>
        <translation>der Quelltext des Kernels hat sich seither geändert</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>90%-Intervall</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>Kokkos</source>
        <translation>Kokkos</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>%1: %2: %3
To run it again: %4</source>
        <translation>%1: %2: %3
Zum Wiederholen: %4</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>signal %1 (%2)</source>
        <translation>Signal %1 (%2)</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation>%1 überschreitet die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. %3</source>
        <translation>%1 hat keine Spalte &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>Give the unit of the column %1 with --unit: %2</source>
        <translation>Geben Sie die Einheit der Spalte %1 mit --unit an: %2</translation>
    </message>
    <message>
        <source>%1 has no rows below its header</source>
        <translation>%1 hat keine Zeilen unter der Kopfzeile</translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;; rename the column, or leave it out with --ignore-columns</source>
        <translation>Ein Parameter darf nicht &quot;%1&quot; heißen; benennen Sie die Spalte um, oder lassen Sie sie mit --ignore-columns aus</translation>
    </message>
    <message>
        <source>%1 is not a NumPy .npy file of numbers</source>
        <translation>%1 ist keine .npy-Datei von NumPy mit Zahlen</translation>
    </message>
    <message>
        <source>%1 has the shape %2, and %3 needs %4</source>
        <translation>%1 hat die Form %2, aber %3 braucht %4</translation>
    </message>
    <message>
        <source>%1 is cut short</source>
        <translation>%1 ist unvollständig</translation>
    </message>
    <message>
        <source>%1 holds the type %2; save it as little-endian %3</source>
        <translation>%1 enthält den Typ %2; speichern Sie die Datei als %3 in Little-Endian</translation>
    </message>
    <message>
        <source>a column &quot;device&quot; must say which of %1 is meant</source>
        <translation>eine Spalte &quot;device&quot; muss angeben, welches von %1 gemeint ist</translation>
    </message>
    <message>
        <source>the model has no trials on the device &quot;%1&quot;. %2</source>
        <translation>das Modell hat keine Versuche auf dem Gerät &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>%1 is missing, and the study has several values of it</source>
        <translation>%1 fehlt, und die Studie hat mehrere Werte dafür</translation>
    </message>
    <message>
        <source>No trial sets %1, so the model cannot know its effect; sweep it first</source>
        <translation>Kein Versuch setzt %1, daher kennt das Modell die Wirkung nicht; führen Sie erst eine Messreihe dazu aus</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is no input of the model, and is only copied.</source>
        <translation>Die Spalte &quot;%1&quot; ist keine Eingabe des Modells und wird nur kopiert.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 has no header line with any of the columns %2</source>
        <translation>%1 hat keine Kopfzeile mit einer der Spalten %2</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>ein Anführungszeichen ist nicht geschlossen</translation>
    </message>
    <message>
        <source>The study %1 has no ok trial to learn from; sweep it first</source>
        <translation>Die Studie %1 hat keinen erfolgreichen Versuch zum Lernen; führen Sie erst eine Messreihe aus</translation>
    </message>
    <message>
        <source>The stored model is damaged; train it again</source>
        <translation>Das gespeicherte Modell ist beschädigt; trainieren Sie es neu</translation>
    </message>
    <message>
        <source>The trainer does not answer</source>
        <translation>Der Trainer antwortet nicht</translation>
    </message>
    <message>
        <source>The trainer ended with %1. %2</source>
        <translation>Der Trainer endete mit %1. %2</translation>
    </message>
    <message>
        <source>The trainer failed: %1</source>
        <translation>Der Trainer ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Training diverged: the model&apos;s weights are no longer numbers</source>
        <translation>Das Training ist divergiert: Die Gewichte des Modells sind keine Zahlen mehr</translation>
    </message>
    <message>
        <source>The plugin %1 does not load: %2</source>
        <translation>Das Plugin %1 lässt sich nicht laden: %2</translation>
    </message>
    <message>
        <source>no worker was built with OpenMP; run scripts/build, or use a Kokkos that has it</source>
        <translation>kein Worker wurde mit OpenMP gebaut; führen Sie scripts/build aus, oder verwenden Sie ein Kokkos mit OpenMP</translation>
    </message>
    <message>
        <source>The device %1 cannot be used: %2</source>
        <translation>Das Gerät %1 ist nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>There is no kernel &quot;%1&quot; for %2. %3</source>
        <translation>Es gibt keinen Kernel &quot;%1&quot; für %2. %3</translation>
    </message>
    <message>
        <source>Choose at least one device</source>
        <translation>Wählen Sie mindestens ein Gerät</translation>
    </message>
    <message>
        <source>%1 was built from different sources for %2 and for %3; build both again</source>
        <translation>%1 wurde für %2 und für %3 aus verschiedenen Quelltexten gebaut; bauen Sie beide neu</translation>
    </message>
    <message>
        <source>its time is not a positive number</source>
        <translation>die Zeit ist keine positive Zahl</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>the worker ended at its start with %1. %2</source>
        <translation>der Worker endete beim Start: %1. %2</translation>
    </message>
    <message>
        <source>the worker is of another version of Breakeven; build it again</source>
        <translation>der Worker stammt aus einer anderen Version von Breakeven; bauen Sie ihn neu</translation>
    </message>
    <message>
        <source>The plugin of %1 has changed since it was loaded. Run again, to measure the new code.</source>
        <translation>Das Plugin von %1 hat sich seit dem Laden geändert. Starten Sie erneut, um den neuen Code zu messen.</translation>
    </message>
    <message>
        <source>its reference was not computed within %1; raise the timeout</source>
        <translation>die Referenz wurde nicht innerhalb von %1 berechnet; erhöhen Sie das Zeitlimit</translation>
    </message>
    <message>
        <source>it did not end within %1</source>
        <translation>nicht innerhalb von %1 beendet</translation>
    </message>
    <message>
        <source>the worker ended with %1</source>
        <translation>der Worker endete mit %1</translation>
    </message>
    <message>
        <source>OpenMP gave %1 of the %2 threads; see OMP_THREAD_LIMIT</source>
        <translation>OpenMP lieferte %1 der %2 Threads; siehe OMP_THREAD_LIMIT</translation>
    </message>
    <message>
        <source>The space is empty: %1</source>
        <translation>Der Suchraum ist leer: %1</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1, wobei %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a word, and a number is needed</source>
        <translation>&quot;%1&quot; ist ein Wort, nötig ist aber eine Zahl</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>In the constraint &quot;%1&quot;, at character %2: %3</source>
        <translation>In der Bedingung &quot;%1&quot;, bei Zeichen %2: %3</translation>
    </message>
    <message>
        <source>a constraint has at most %1 characters</source>
        <translation>eine Bedingung hat höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>write == to compare</source>
        <translation>schreiben Sie == zum Vergleichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here</source>
        <translation>&quot;%1&quot; wird hier nicht erwartet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>zu tief verschachtelt</translation>
    </message>
    <message>
        <source>abs takes one value</source>
        <translation>abs erwartet einen Wert</translation>
    </message>
    <message>
        <source>a value is missing at the end</source>
        <translation>am Ende fehlt ein Wert</translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation>das Anführungszeichen ist nicht geschlossen</translation>
    </message>
    <message>
        <source>there is no parameter &quot;%1&quot; (a word goes in quotes). %2</source>
        <translation>es gibt keinen Parameter &quot;%1&quot; (Wörter stehen in Anführungszeichen). %2</translation>
    </message>
    <message>
        <source>a value is expected before &quot;%1&quot;</source>
        <translation>vor &quot;%1&quot; wird ein Wert erwartet</translation>
    </message>
    <message>
        <source>The sizes have more than %1 combinations</source>
        <translation>Die Größen ergeben mehr als %1 Kombinationen</translation>
    </message>
    <message>
        <source>none of the values given is legal on this device</source>
        <translation>keiner der angegebenen Werte ist auf diesem Gerät zulässig</translation>
    </message>
    <message>
        <source>every config breaks %1</source>
        <translation>jede Konfiguration verletzt %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a positive number</source>
        <translation>eine positive Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1, below 2^31</source>
        <translation>eine ganze Zahl ab %1, unter 2^31</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;: it is %3</source>
        <translation>%1 kann nicht &quot;%2&quot; sein: Zulässig ist %3</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Parameter &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>The parameter name &quot;%1&quot; is no identifier</source>
        <translation>Der Parametername &quot;%1&quot; ist kein Bezeichner</translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;, as a column of results is</source>
        <translation>Ein Parameter darf nicht &quot;%1&quot; heißen, denn so heißt eine Ergebnisspalte</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; is declared twice</source>
        <translation>Der Parameter &quot;%1&quot; ist doppelt deklariert</translation>
    </message>
    <message>
        <source>%1 depends on %2, which is not declared before it</source>
        <translation>%1 hängt von %2 ab, das nicht davor deklariert ist</translation>
    </message>
    <message>
        <source>The default of %1 is not a legal value</source>
        <translation>Der Standard von %1 ist kein zulässiger Wert</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Es gibt: %1.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a Breakeven project</source>
        <translation>%1 ist ein Ordner, kein Breakeven-Projekt</translation>
    </message>
    <message>
        <source>There is no project %1</source>
        <translation>Es gibt kein Projekt %1</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>Es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>%1 is read-only; work on a copy of it</source>
        <translation>%1 ist schreibgeschützt; arbeiten Sie mit einer Kopie</translation>
    </message>
    <message>
        <source>The folder %1 is read-only; use a project in another</source>
        <translation>Der Ordner %1 ist schreibgeschützt; verwenden Sie ein Projekt in einem anderen</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1; the disk may be full</source>
        <translation>Schreiben im Ordner %1 nicht möglich; vielleicht ist der Datenträger voll</translation>
    </message>
    <message>
        <source>%1 is open in another window or sweep (%2, process %3 on %4); close that first</source>
        <translation>%1 ist in einem anderen Fenster oder einer Messreihe geöffnet (%2, Prozess %3 auf %4); schließen Sie es zuerst dort</translation>
    </message>
    <message>
        <source>%1 is not a Breakeven project</source>
        <translation>%1 ist kein Breakeven-Projekt</translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full or failing (%2). The trials finished so far are kept; make room, and resume.</source>
        <translation>Schreiben in %1 nicht möglich: Der Datenträger ist voll oder defekt (%2). Die bisher beendeten Versuche bleiben erhalten; schaffen Sie Platz und setzen Sie fort.</translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2</source>
        <translation>Das Projekt %1 ist nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>%1 has no study yet</source>
        <translation>%1 hat noch keine Studie</translation>
    </message>
    <message>
        <source>%1 has several studies; choose one with --study: %2</source>
        <translation>%1 hat mehrere Studien; wählen Sie eine mit --study: %2</translation>
    </message>
    <message>
        <source>%1 has no study &quot;%2&quot;. %3</source>
        <translation>%1 hat keine Studie &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>%1 was written by a newer Breakeven (project format %2; this one reads up to %3)</source>
        <translation>%1 stammt von einem neueren Breakeven (Projektformat %2; dieses liest bis %3)</translation>
    </message>
    <message>
        <source>no prediction has been checked yet</source>
        <translation>noch keine Vorhersage geprüft</translation>
    </message>
    <message>
        <source>model error %1 before measuring (roofline: %2)</source>
        <translation>Modellfehler %1 vor dem Messen (Roofline: %2)</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>%1× faster than %2</source>
        <translation>%1× so schnell wie %2</translation>
    </message>
    <message>
        <source>a tie with %1</source>
        <translation>Gleichstand mit %1</translation>
    </message>
    <message>
        <source>only %1 has been measured</source>
        <translation>nur %1 wurde gemessen</translation>
    </message>
    <message>
        <source>keep %1: nothing was faster</source>
        <translation>%1 beibehalten: nichts war schneller</translation>
    </message>
    <message>
        <source>no comparison, because %1 has the status &quot;%2&quot;</source>
        <translation>kein Vergleich, da %1 den Status &quot;%2&quot; hat</translation>
    </message>
    <message>
        <source>There is no strategy &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Strategie &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>The study %1 has no device &quot;%2&quot;. %3</source>
        <translation>Die Studie %1 hat kein Gerät &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>geplant</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>falsches Ergebnis</translation>
    </message>
    <message>
        <source>build failed</source>
        <translation>Build-Fehler</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>abgestürzt</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>%1 gemessen</translation>
    </message>
    <message>
        <source>measuring the finalists again</source>
        <translation>Finalisten werden erneut gemessen</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>One run takes one value of %1; a sweep takes a list</source>
        <translation>Ein Lauf erlaubt nur einen Wert für %1, eine Messreihe auch eine Liste</translation>
    </message>
    <message>
        <source>There is no operand &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Operanden &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Temporärer Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>The config is invalid: %1</source>
        <translation>Die Konfiguration ist ungültig: %1</translation>
    </message>
    <message>
        <source>The space is used up: every valid config has been measured.</source>
        <translation>Der Suchraum ist erschöpft: Jede gültige Konfiguration wurde gemessen.</translation>
    </message>
    <message>
        <source>Configs that the kernel refused, and that cost no trial: %1 (the last: %2)</source>
        <translation>Vom Kernel abgelehnte Konfigurationen, die keinen Versuch kosteten: %1 (zuletzt: %2)</translation>
    </message>
    <message>
        <source>%1 can no longer run: %2. The trials so far are kept; resume when it can.</source>
        <translation>%1 kann nicht mehr laufen: %2. Die bisherigen Versuche bleiben erhalten; setzen Sie fort, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>The model failed, and the sweep goes on without it. %1</source>
        <translation>Das Modell ist ausgefallen; die Messreihe läuft ohne es weiter. %1</translation>
    </message>
    <message>
        <source>The sweep took %1, of which searching, training and storing took %2.</source>
        <translation>Die Messreihe dauerte %1, davon %2 für Suchen, Trainieren und Speichern.</translation>
    </message>
    <message>
        <source>%1 cannot run: %2</source>
        <translation>%1 kann nicht laufen: %2</translation>
    </message>
    <message>
        <source>No valid config was found among the millions that were tried; loosen the constraints</source>
        <translation>Unter Millionen probierter Konfigurationen war keine gültig; lockern Sie die Bedingungen</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>gepinnt</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>ungepinnt</translation>
    </message>
    <message>
        <source>Upload, %1</source>
        <translation>Upload, %1</translation>
    </message>
    <message>
        <source>Download, %1</source>
        <translation>Download, %1</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>sockets: %1, memory nodes: %2, cores: %3, hardware threads: %4</source>
        <translation>Sockel: %1, Speicherknoten: %2, Kerne: %3, Hardware-Threads: %4</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>Einfache Genauigkeit</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Kernel-Start</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>yes, with a node of its own</source>
        <translation>ja, mit eigenem Knoten</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Gedrosselt</translation>
    </message>
    <message>
        <source>%1, in %2 of its samples</source>
        <translation>%1, bei %2 der Messwerte</translation>
    </message>
    <message>
        <source>%1 ended with %2. %3</source>
        <translation>%1 endete mit %2. %3</translation>
    </message>
    <message>
        <source>%1 must hold one JSON object</source>
        <translation>%1 muss genau ein JSON-Objekt enthalten</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 = %2 (%3 to %4)</source>
        <translation>%1 = %2 (%3 bis %4)</translation>
    </message>
    <message>
        <source>%1 wins by %2× at %3 = %4</source>
        <translation>%1 gewinnt um %2× bei %3 = %4</translation>
    </message>
    <message>
        <source>%1 wins at every size from %2 = %3 to %4</source>
        <translation>%1 gewinnt bei jeder Größe von %2 = %3 bis %4</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>in %1 stretches of sizes, the last %2</source>
        <translation>in %1 Größenbereichen, zuletzt %2</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gewinnt %2</translation>
    </message>
    <message>
        <source>%1 used %2 of the %3 cores that it had.</source>
        <translation>%1 nutzte %2 der %3 verfügbaren Kerne.</translation>
    </message>
    <message>
        <source>%1 is projected from the figures of %2, and was not measured.</source>
        <translation>%1 ist aus den Kennwerten von %2 hochgerechnet und wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>From %1 = %2 the problem does not fit its memory.</source>
        <translation>Ab %1 = %2 passt das Problem nicht in den Gerätespeicher.</translation>
    </message>
    <message>
        <source>%1 was throttled during some of these trials.</source>
        <translation>%1 war bei einigen dieser Versuche gedrosselt.</translation>
    </message>
    <message>
        <source>%1 at 1 call per transfer</source>
        <translation>%1 bei 1 Aufruf je Transfer</translation>
    </message>
    <message>
        <source>%1 at %L2 calls per transfer</source>
        <translation>%1 bei %L2 Aufrufen je Transfer</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>Projected: %1</source>
        <translation>Hochgerechnet: %1</translation>
    </message>
    <message>
        <source>Only one size was measured; sweep several to find a break-even.</source>
        <translation>Nur eine Größe wurde gemessen; messen Sie mehrere, um einen Break-even zu finden.</translation>
    </message>
    <message>
        <source>At some of those sizes the two are within the noise of each other.</source>
        <translation>Bei einigen dieser Größen liegt der Unterschied im Rauschen.</translation>
    </message>
    <message>
        <source>Transfers are scaled down by the bytes of what is already on the device: %1.</source>
        <translation>Die Transfers sind um die Bytes dessen verringert, was schon auf dem Gerät liegt: %1.</translation>
    </message>
    <message>
        <source>Caches were cold.</source>
        <translation>Die Caches waren kalt.</translation>
    </message>
    <message>
        <source>Caches were warm.</source>
        <translation>Die Caches waren warm.</translation>
    </message>
    <message>
        <source>%1 and %2 have no range of %3 in common; measure both at the same sizes</source>
        <translation>%1 und %2 haben keinen gemeinsamen Bereich von %3; messen Sie beide bei denselben Größen</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message>
        <source>projected</source>
        <translation>hochgerechnet</translation>
    </message>
    <message>
        <source>The study has no ok trial at these sizes with a positive %1</source>
        <translation>Die Studie hat bei diesen Größen keinen erfolgreichen Versuch mit positivem %1</translation>
    </message>
    <message>
        <source>The study has no model yet</source>
        <translation>Die Studie hat noch kein Modell</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>Link to the host</source>
        <translation>Anbindung zum Host</translation>
    </message>
    <message>
        <source>Link, each way</source>
        <translation>Anbindung, je Richtung</translation>
    </message>
    <message>
        <source>The profile %1 was written by a newer Breakeven</source>
        <translation>Das Profil %1 stammt von einem neueren Breakeven</translation>
    </message>
    <message>
        <source>The profile %1 needs &quot;%2&quot; as a positive number</source>
        <translation>Das Profil %1 braucht &quot;%2&quot; als positive Zahl</translation>
    </message>
    <message>
        <source>A profile has no &quot;%1&quot;. %2</source>
        <translation>Ein Profil hat kein &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>%1 takes a number such as 1.5e12, not &quot;%2&quot;</source>
        <translation>%1 erwartet eine Zahl wie 1.5e12, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>You have no profile &quot;%1&quot; of your own</source>
        <translation>Sie haben kein eigenes Profil &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2</source>
        <translation>&quot;%1&quot; ist mehrdeutig: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a device of the study %2 nor a profile. %3</source>
        <translation>&quot;%1&quot; ist weder ein Gerät der Studie %2 noch ein Profil. %3</translation>
    </message>
    <message>
        <source>A comparison needs two different devices</source>
        <translation>Ein Vergleich braucht zwei verschiedene Geräte</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Sweep several sizes, to see where one device overtakes another.</source>
        <translation>Noch wurde nichts gemessen. Messen Sie mehrere Größen, um zu sehen, wo ein Gerät ein anderes überholt.</translation>
    </message>
    <message>
        <source>The study knows no operand &quot;%1&quot;. %2</source>
        <translation>Die Studie kennt keinen Operanden &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>%1 is a knob, not a size</source>
        <translation>%1 ist eine Stellgröße, keine Größe</translation>
    </message>
    <message>
        <source>%1 has no ok trial at these sizes with a positive %2</source>
        <translation>%1 hat bei diesen Größen keinen erfolgreichen Versuch mit positivem %2</translation>
    </message>
    <message>
        <source>A comparison takes at most %1 values of %2</source>
        <translation>Ein Vergleich erlaubt höchstens %1 Werte von %2</translation>
    </message>
    <message>
        <source>The model has not learned %1 yet</source>
        <translation>Das Modell hat %1 noch nicht gelernt</translation>
    </message>
    <message>
        <source>A projection needs the kernel&apos;s flops and bytes, which the study %1 does not have</source>
        <translation>Eine Hochrechnung braucht die Flops und Bytes des Kernels, die der Studie %1 fehlen</translation>
    </message>
    <message>
        <source>At most %L1 trials can be planned at once</source>
        <translation>Höchstens %L1 Versuche lassen sich auf einmal planen</translation>
    </message>
    <message>
        <source>Nothing is left to measure there; raise the number of trials, or widen the space</source>
        <translation>Dort ist nichts mehr zu messen; erhöhen Sie die Zahl der Versuche, oder erweitern Sie den Suchraum</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>%1 lässt sich nicht kopieren: %2</translation>
    </message>
    <message>
        <source>There is no worker build &quot;%1&quot;</source>
        <translation>Es gibt keinen Worker-Build &quot;%1&quot;</translation>
    </message>
    <message>
        <source>It has binaries, and the sources for a machine that they do not fit.</source>
        <translation>Es enthält Binärdateien sowie die Quelltexte für Rechner, zu denen diese nicht passen.</translation>
    </message>
    <message>
        <source>It builds from its sources there, which takes CMake, a C++17 compiler and Kokkos.</source>
        <translation>Es wird dort aus den Quelltexten gebaut; dazu sind CMake, ein C++17-Compiler und Kokkos nötig.</translation>
    </message>
    <message>
        <source>%1 holds %2 planned trials. %3 Copy it over, run &quot;sh run.sh&quot; in it, and import the folder.</source>
        <translation>%1 enthält %2 geplante Versuche. %3 Kopieren Sie es hinüber, führen Sie darin &quot;sh run.sh&quot; aus und importieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>%1 is there already; a bundle needs a new or empty folder</source>
        <translation>%1 existiert bereits; ein Bündel braucht einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>Schreiben in %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>Cannot write to %1</source>
        <translation>Schreiben in %1 nicht möglich</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH-Host</translation>
    </message>
    <message>
        <source>as you type it after ssh; empty for Slurm on this machine</source>
        <translation>wie nach ssh eingegeben; leer für Slurm auf diesem Rechner</translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation>SSH-Konfiguration</translation>
    </message>
    <message>
        <source>a file to use in place of ~/.ssh/config</source>
        <translation>eine Datei anstelle von ~/.ssh/config</translation>
    </message>
    <message>
        <source>Folder there</source>
        <translation>Ordner dort</translation>
    </message>
    <message>
        <source>one that all nodes see; by default ~/.breakeven</source>
        <translation>für alle Knoten sichtbar; Standard: ~/.breakeven</translation>
    </message>
    <message>
        <source>Module lines</source>
        <translation>Modulzeilen</translation>
    </message>
    <message>
        <source>shell lines, such as: module load gcc cuda cmake</source>
        <translation>Shell-Zeilen, etwa: module load gcc cuda cmake</translation>
    </message>
    <message>
        <source>Kokkos there</source>
        <translation>Kokkos dort</translation>
    </message>
    <message>
        <source>its installation, unless a module sets it</source>
        <translation>die Installation, sofern kein Modul sie setzt</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>by default your own</source>
        <translation>Standard: Ihr eigenes</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>by default the site&apos;s</source>
        <translation>Standard: die des Clusters</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>such as 1 or a100:2</source>
        <translation>etwa 1 oder a100:2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>such as 16</source>
        <translation>etwa 16</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>such as 30 or 2:00:00</source>
        <translation>etwa 30 oder 2:00:00</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>for sbatch, such as --qos=debug</source>
        <translation>für sbatch, etwa --qos=debug</translation>
    </message>
    <message>
        <source>There is no cluster &quot;%1&quot;; add it on the Devices page, or with &quot;breakeven cluster&quot;. %2</source>
        <translation>Es gibt keinen Cluster &quot;%1&quot;; fügen Sie ihn auf der Seite Geräte oder mit &quot;breakeven cluster&quot; hinzu. %2</translation>
    </message>
    <message>
        <source>A cluster needs an SSH host, Slurm, or both</source>
        <translation>Ein Cluster braucht einen SSH-Host, Slurm oder beides</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no host; put ports and other options in your SSH configuration</source>
        <translation>&quot;%1&quot; ist kein Host; Ports und andere Optionen gehören in Ihre SSH-Konfiguration</translation>
    </message>
    <message>
        <source>Cores are a whole number, not &quot;%1&quot;</source>
        <translation>Kerne werden als ganze Zahl angegeben, nicht als &quot;%1&quot;</translation>
    </message>
    <message>
        <source>GPUs are given as 1 or a100:2, not &quot;%1&quot;</source>
        <translation>GPUs werden als 1 oder a100:2 angegeben, nicht als &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A time limit is given as minutes, or as 2:00:00, not &quot;%1&quot;</source>
        <translation>Ein Zeitlimit wird in Minuten oder als 2:00:00 angegeben, nicht als &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1: job %2 could not be cancelled; it ends by itself after five idle minutes</source>
        <translation>%1: Job %2 ließ sich nicht abbrechen; er endet nach fünf Minuten Leerlauf von selbst</translation>
    </message>
    <message>
        <source>%1: connecting</source>
        <translation>%1: Verbindungsaufbau</translation>
    </message>
    <message>
        <source>%1: the connection or the job has ended; going on with the trial that was running</source>
        <translation>%1: Verbindung oder Job beendet; es geht mit dem unterbrochenen Versuch weiter</translation>
    </message>
    <message>
        <source>Trying again for ten minutes. %1</source>
        <translation>Es wird zehn Minuten lang erneut versucht. %1</translation>
    </message>
    <message>
        <source>%1: preparing the worker; the first time, building it takes minutes</source>
        <translation>%1: Worker wird vorbereitet; das erste Bauen dauert einige Minuten</translation>
    </message>
    <message>
        <source>%1: job %2 is running</source>
        <translation>%1: Job %2 läuft</translation>
    </message>
    <message>
        <source>%1: connected</source>
        <translation>%1: verbunden</translation>
    </message>
    <message>
        <source>%1: job %2 has ended (%3). The trials so far are kept.</source>
        <translation>%1: Job %2 ist beendet (%3). Die bisherigen Versuche bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1: job %2 is %3</source>
        <translation>%1: Job %2 hat den Zustand %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no device. Devices are serial, openmp, cuda:0, hip:0, sycl:0 and so on.</source>
        <translation>&quot;%1&quot; ist kein Gerät. Geräte sind serial, openmp, cuda:0, hip:0, sycl:0 usw.</translation>
    </message>
    <message>
        <source>The connection to %1 has ended</source>
        <translation>Die Verbindung zu %1 wurde beendet</translation>
    </message>
    <message>
        <source>A job array takes the devices of one cluster, such as mycluster/cuda:0, and no others</source>
        <translation>Ein Job-Array nimmt nur die Geräte eines einzigen Clusters, etwa mycluster/cuda:0</translation>
    </message>
    <message>
        <source>The cluster %1 has no Slurm, so it has no queue</source>
        <translation>Der Cluster %1 hat kein Slurm und daher keine Warteschlange</translation>
    </message>
    <message>
        <source>The study %1 has jobs on that cluster already; collect or cancel them first</source>
        <translation>Die Studie %1 hat bereits Jobs auf diesem Cluster; holen Sie sie erst ab, oder brechen Sie sie ab</translation>
    </message>
    <message>
        <source>%1, job %2: %3; %4 of %5 trials collected.</source>
        <translation>%1, Job %2: %3; %4 von %5 Versuchen abgeholt.</translation>
    </message>
    <message>
        <source>%1 could not be used: %2.</source>
        <translation>%1 war nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Queue the study again for the rest.</source>
        <translation>Reihen Sie die Studie für den Rest erneut ein.</translation>
    </message>
    <message>
        <source>These results are of the kernel %1, and the study %2 is not; name another with --study</source>
        <translation>Diese Ergebnisse gehören zum Kernel %1, die Studie %2 aber nicht; nennen Sie mit --study eine andere</translation>
    </message>
    <message>
        <source>These results were written by a newer Breakeven</source>
        <translation>Diese Ergebnisse stammen von einem neueren Breakeven</translation>
    </message>
    <message>
        <source>%1 holds no results. Run the bundle&apos;s run.sh first.</source>
        <translation>%1 enthält keine Ergebnisse. Führen Sie zuerst run.sh im Bündel aus.</translation>
    </message>
    <message>
        <source>New trials in the study %1: %2, of which failed: %3.</source>
        <translation>Neue Versuche in der Studie %1: %2, davon fehlgeschlagen: %3.</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>Schon vorhanden: %1.</translation>
    </message>
    <message>
        <source>Measured with other code than the study&apos;s, and so stale: %1.</source>
        <translation>Mit anderem Code als dem der Studie gemessen und daher veraltet: %1.</translation>
    </message>
    <message>
        <source>Damaged lines that were left out: %1.</source>
        <translation>Ausgelassene beschädigte Zeilen: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2
&quot;ssh %3&quot; must work without a question. Accept the host&apos;s key in a terminal; for a password or a second factor, leave a master connection open.</source>
        <translation>%1 ist nicht erreichbar: %2
&quot;ssh %3&quot; muss ohne Rückfrage funktionieren. Akzeptieren Sie den Host-Schlüssel in einem Terminal; für ein Passwort oder einen zweiten Faktor lassen Sie eine Master-Verbindung offen.</translation>
    </message>
    <message>
        <source>On %1, %2 ended with %3. %4</source>
        <translation>Auf %1 endete %2: %3. %4</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>sbatch gave no job id: %1</source>
        <translation>sbatch lieferte keine Job-ID: %1</translation>
    </message>
    <message>
        <source>%1 could not be calibrated. %2</source>
        <translation>%1 ließ sich nicht kalibrieren. %2</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Gerät &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>its compute driver is not running; install that of %1</source>
        <translation>der Compute-Treiber läuft nicht; installieren Sie den von %1</translation>
    </message>
    <message>
        <source>%1 for architecture %2</source>
        <translation>%1 für Architektur %2</translation>
    </message>
    <message>
        <source>it has no worker yet; give a Kokkos with %1 to the Devices page, or to &quot;breakeven build-worker&quot;</source>
        <translation>es hat noch keinen Worker; geben Sie ein Kokkos mit %1 auf der Seite Geräte oder bei &quot;breakeven build-worker&quot; an</translation>
    </message>
    <message>
        <source>%1 is no Kokkos installation: it has no lib/cmake/Kokkos</source>
        <translation>%1 ist keine Kokkos-Installation: lib/cmake/Kokkos fehlt</translation>
    </message>
    <message>
        <source>%1 needs a Kokkos with %2, and this one has %3</source>
        <translation>%1 braucht ein Kokkos mit %2, dieses hat aber %3</translation>
    </message>
    <message>
        <source>this Kokkos is built for %1, and %2 has the architecture %3</source>
        <translation>dieses Kokkos ist für %1 gebaut, %2 hat aber die Architektur %3</translation>
    </message>
    <message>
        <source>No GPU here could run it: %1. Give another Kokkos, or say that it is for another machine.</source>
        <translation>Keine GPU hier könnte es ausführen: %1. Geben Sie ein anderes Kokkos an, oder geben Sie an, dass es für einen anderen Rechner ist.</translation>
    </message>
    <message>
        <source>There is no worker build &quot;%1&quot; that can be removed</source>
        <translation>Es gibt keinen entfernbaren Worker-Build &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 is now on other hardware. Run again, and its trials are kept apart from the earlier ones.</source>
        <translation>%1 liegt jetzt auf anderer Hardware. Starten Sie erneut; die Versuche werden dann von den früheren getrennt geführt.</translation>
    </message>
    <message>
        <source>%1 was lost %2 times during one trial. The trials so far are kept. %3</source>
        <translation>%1 ging während eines Versuchs %2-mal verloren. Die bisherigen Versuche bleiben erhalten. %3</translation>
    </message>
    <message>
        <source>Arrays can be loaded and saved only on this machine&apos;s devices</source>
        <translation>Arrays lassen sich nur auf Geräten dieses Rechners laden und speichern</translation>
    </message>
    <message>
        <source>Caches are warm or cold, not &quot;%1&quot;</source>
        <translation>Caches sind warm oder cold, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The study %1 was measured with %2 caches, and the two kinds are never pooled. Use another study for %3 ones.</source>
        <translation>Die Studie %1 wurde mit Caches im Zustand %2 gemessen, und beide Arten werden nie vermischt. Verwenden Sie für %3 eine andere Studie.</translation>
    </message>
    <message>
        <source>Neither %1 nor %2 can be measured from this machine</source>
        <translation>Weder %1 noch %2 lässt sich von diesem Rechner aus messen</translation>
    </message>
    <message>
        <source>%1 cannot run it: %2</source>
        <translation>%1 kann es nicht ausführen: %2</translation>
    </message>
    <message>
        <source>No transfers were recorded, so they count as 0.</source>
        <translation>Es wurden keine Transfers erfasst; sie zählen daher als 0.</translation>
    </message>
    <message>
        <source>No transfers were recorded for %1 at %2, so they count as 0.</source>
        <translation>Für %1 bei %2 wurden keine Transfers erfasst; sie zählen daher als 0.</translation>
    </message>
    <message>
        <source>%1 has only failed trials at %2.</source>
        <translation>%1 hat bei %2 nur fehlgeschlagene Versuche.</translation>
    </message>
    <message>
        <source>%1 and %2 are within 5% of each other at %3 = %4</source>
        <translation>%1 und %2 liegen bei %3 = %4 höchstens 5% auseinander</translation>
    </message>
    <message>
        <source>The other sizes grow with %1. Problems that do not follow them, and were left out: %2.</source>
        <translation>Die anderen Größen wachsen mit %1. Davon abweichende und daher ausgelassene Probleme: %2.</translation>
    </message>
    <message>
        <source>The study %1 has no size that is a number. To import a table with one, name it with --size-columns.</source>
        <translation>Die Studie %1 hat keine numerische Größe. Nennen Sie beim Import einer Tabelle eine solche mit --size-columns.</translation>
    </message>
    <message>
        <source>A constraint needs the GPU&apos;s own knobs: build a worker for it here or connect to its cluster first, or give lists of values instead</source>
        <translation>Eine Bedingung braucht die Stellgrößen der GPU selbst: Bauen Sie erst hier einen Worker dafür oder verbinden Sie sich mit ihrem Cluster, oder geben Sie stattdessen Wertelisten an</translation>
    </message>
    <message>
        <source>state unknown</source>
        <translation>Zustand unbekannt</translation>
    </message>
    <message>
        <source>The kernel has no operand &quot;%1&quot;</source>
        <translation>Der Kernel hat keinen Operanden &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>In interval</source>
        <translation>Im Intervall</translation>
    </message>
    <message>
        <source>Before measuring, median</source>
        <translation>Vor dem Messen, Median</translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation>%1, Median</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, Mittel</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>Vorhersage gegen Messung</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bisher bester Wert</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Samples of the trial</source>
        <translation>Messwerte des Versuchs</translation>
    </message>
    <message>
        <source>Cost against size</source>
        <translation>Kosten nach Größe</translation>
    </message>
    <message>
        <source>Parts of the cost</source>
        <translation>Kostenanteile</translation>
    </message>
    <message>
        <source>Map of the winner</source>
        <translation>Siegerkarte</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Slice through the best config</source>
        <translation>Schnitt durch die beste Konfiguration</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>Parallele Koordinaten</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Coverage of the intervals</source>
        <translation>Abdeckung der Intervalle</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>Worauf es ankommt</translation>
    </message>
    <message>
        <source>Replayed searches</source>
        <translation>Wiedergegebene Suchen</translation>
    </message>
    <message>
        <source>knob</source>
        <translation>Stellgröße</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>flops</source>
        <translation>Flops</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>ignorieren</translation>
    </message>
    <message>
        <source>Only one column can be the %1</source>
        <translation>Nur eine Spalte kann die Rolle &quot;%1&quot; haben</translation>
    </message>
    <message>
        <source>Choose the column that holds the time</source>
        <translation>Wählen Sie die Spalte mit der Zeit</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 is the time. Name one with --time-column: %2</source>
        <translation>Es ist unklar, welche Spalte von %1 die Zeit enthält. Nennen Sie eine mit --time-column: %2</translation>
    </message>
    <message>
        <source>%1. Rows: %L2, of which failed trials: %L3.</source>
        <translation>%1. Zeilen: %L2, davon fehlgeschlagene Versuche: %L3.</translation>
    </message>
    <message>
        <source>Rows that lie far outside what was measured, as the column far_outside says: %1.</source>
        <translation>Zeilen weit außerhalb des Gemessenen, laut Spalte far_outside: %1.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB, unpacked</source>
        <translation>%1 überschreitet entpackt die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>%1 cannot be read to its end: it is cut short or damaged</source>
        <translation>%1 lässt sich nicht bis zum Ende lesen: Die Datei ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>it has no values</source>
        <translation>er hat keine Werte</translation>
    </message>
    <message>
        <source>%1 is no T1 file: it has no ConfigurationSpace with TuningParameters</source>
        <translation>%1 ist keine T1-Datei: ConfigurationSpace mit TuningParameters fehlt</translation>
    </message>
    <message>
        <source>A T1 space</source>
        <translation>Ein T1-Suchraum</translation>
    </message>
    <message>
        <source>%1, the parameter %2: %3</source>
        <translation>%1, Parameter %2: %3</translation>
    </message>
    <message>
        <source>The space has a parameter %1, which the results lack</source>
        <translation>Der Suchraum hat einen Parameter %1, der den Ergebnissen fehlt</translation>
    </message>
    <message>
        <source>there are over %1 devices; is that the column of devices?</source>
        <translation>es gibt über %1 Geräte; ist das die Spalte der Geräte?</translation>
    </message>
    <message>
        <source>The column %1 is taken as words, because of line %2.</source>
        <translation>Die Spalte %1 wird wegen Zeile %2 als Text gelesen.</translation>
    </message>
    <message>
        <source>The column %1 has over %2 different words, and is left out.</source>
        <translation>Die Spalte %1 hat über %2 verschiedene Wörter und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Columns were taken as: %1.</source>
        <translation>Die Spalten wurden so gedeutet: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column %2 is not a number</source>
        <translation>&quot;%1&quot; in der Spalte %2 ist keine Zahl</translation>
    </message>
    <message>
        <source>the status &quot;%1&quot; is none of ok, success, failed and the like; rename that column, or leave it out with --ignore-columns</source>
        <translation>der Status &quot;%1&quot; ist weder ok, success, failed noch Ähnliches; benennen Sie die Spalte um, oder lassen Sie sie mit --ignore-columns aus</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Eine Tabelle</translation>
    </message>
    <message>
        <source>it has no time, and its objective %1 is none</source>
        <translation>es gibt keine Zeit, und die Zielgröße %1 ist keine</translation>
    </message>
    <message>
        <source>entry %1 cannot be read: %2</source>
        <translation>Eintrag %1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>The tuner was interrupted; every entry was read.</source>
        <translation>Der Tuner wurde unterbrochen; alle Einträge wurden gelesen.</translation>
    </message>
    <message>
        <source>The tuner was interrupted, and its last entry is torn and left out.</source>
        <translation>Der Tuner wurde unterbrochen; sein letzter Eintrag ist unvollständig und wird ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no unit of time; give one with --unit</source>
        <translation>&quot;%1&quot; ist keine Zeiteinheit; geben Sie eine mit --unit an</translation>
    </message>
    <message>
        <source>A Kernel Tuner cache</source>
        <translation>Ein Kernel-Tuner-Cache</translation>
    </message>
    <message>
        <source>T4 results</source>
        <translation>T4-Ergebnisse</translation>
    </message>
    <message>
        <source>KTT results</source>
        <translation>KTT-Ergebnisse</translation>
    </message>
    <message>
        <source>a list has at most %L1 values</source>
        <translation>eine Liste hat höchstens %L1 Werte</translation>
    </message>
    <message>
        <source>range takes one to three numbers, and no step of 0</source>
        <translation>range erwartet eine bis drei Zahlen und keine Schrittweite 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list, range or simple comprehension</source>
        <translation>&quot;%1&quot; ist weder Liste noch range noch einfache Comprehension</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>Log-linear</source>
        <translation>Log-linear</translation>
    </message>
    <message>
        <source>%1=%2 is far from the measured %3 to %4</source>
        <translation>%1=%2 liegt weit außerhalb des gemessenen Bereichs %3 bis %4</translation>
    </message>
    <message>
        <source>its last %1 trials gained less than %2</source>
        <translation>die letzten %1 Versuche brachten weniger als %2</translation>
    </message>
    <message>
        <source>%1, and no untried config is expected to gain %2</source>
        <translation>%1, und keine unerprobte Konfiguration lässt einen Gewinn von %2 erwarten</translation>
    </message>
    <message>
        <source>The prior %1 has no ok trial</source>
        <translation>Das Vorwissen %1 hat keinen erfolgreichen Versuch</translation>
    </message>
    <message>
        <source>The prior %1 has none of the knobs. It has: %2.</source>
        <translation>Das Vorwissen %1 hat keine der Stellgrößen. Es hat: %2.</translation>
    </message>
    <message>
        <source>%1 has no ok trial to replay</source>
        <translation>%1 hat keinen erfolgreichen Versuch für die Wiedergabe</translation>
    </message>
    <message>
        <source>Stopped early for %1: %2.</source>
        <translation>Für %1 vorzeitig beendet: %2.</translation>
    </message>
    <message>
        <source>A prior is another study of the project</source>
        <translation>Als Vorwissen dient eine andere Studie des Projekts</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Variants over sizes</source>
        <translation>Varianten nach Größe</translation>
    </message>
    <message>
        <source>There is no example program &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Beispielprogramm &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>ok, output not checked</source>
        <translation>ok, Ausgabe nicht geprüft</translation>
    </message>
    <message>
        <source>ok, the check step passed</source>
        <translation>ok, Prüfschritt bestanden</translation>
    </message>
    <message>
        <source>ok, the same output as the default</source>
        <translation>ok, gleiche Ausgabe wie der Standard</translation>
    </message>
    <message>
        <source>ok, the same output as the saved array</source>
        <translation>ok, gleiche Ausgabe wie das gespeicherte Array</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>%1 was imported</source>
        <translation>%1 wurde importiert</translation>
    </message>
    <message>
        <source>what %1 runs has not been accepted here</source>
        <translation>was %1 ausführt, wurde hier nicht akzeptiert</translation>
    </message>
    <message>
        <source>%1 has trials of another machine</source>
        <translation>%1 hat Versuche eines anderen Rechners</translation>
    </message>
    <message>
        <source>the code of %1 is no longer as it was</source>
        <translation>der Code von %1 hat sich geändert</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>too few samples</source>
        <translation>zu wenige Messwerte</translation>
    </message>
    <message>
        <source>%1 fails where %2 ran, in %3 of %4 comparisons</source>
        <translation>%1 schlägt in %3 von %4 Vergleichen fehl, wo %2 lief</translation>
    </message>
    <message>
        <source>%1 is slower than %2 in %3 of %4 comparisons</source>
        <translation>%1 ist in %3 von %4 Vergleichen langsamer als %2</translation>
    </message>
    <message>
        <source>%1 is faster than %2 in %3 of %4 comparisons, and slower in none</source>
        <translation>%1 ist in %3 von %4 Vergleichen schneller als %2 und in keinem langsamer</translation>
    </message>
    <message>
        <source>A tie: %1 and %2 differ by no more than the noise, or than %3</source>
        <translation>Gleichstand: %1 und %2 unterscheiden sich höchstens um das Rauschen oder um %3</translation>
    </message>
    <message>
        <source>each one&apos;s best</source>
        <translation>jeweils die beste</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>die Standards</translation>
    </message>
    <message>
        <source>all that both have</source>
        <translation>alle gemeinsamen</translation>
    </message>
    <message>
        <source>Configs</source>
        <translation>Konfigurationen</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Nothing can be compared: %1 and %2 have no ok trials of the same size on the same device</source>
        <translation>Kein Vergleich möglich: %1 und %2 haben keine erfolgreichen Versuche derselben Größe auf demselben Gerät</translation>
    </message>
    <message>
        <source>Nothing can be compared: one study has warm caches, and the other cold ones</source>
        <translation>Kein Vergleich möglich: Eine Studie hat warme Caches, die andere kalte</translation>
    </message>
    <message>
        <source>They cannot be measured in turn, because %1</source>
        <translation>Sie lassen sich nicht abwechselnd messen, denn %1</translation>
    </message>
    <message>
        <source>both run the same build</source>
        <translation>beide führen denselben Build aus</translation>
    </message>
    <message>
        <source>Both were measured now, in turn and in fresh processes.</source>
        <translation>Beide wurden soeben gemessen, abwechselnd und in neuen Prozessen.</translation>
    </message>
    <message>
        <source>These are the stored trials.</source>
        <translation>Dies sind die gespeicherten Versuche.</translation>
    </message>
    <message>
        <source>These are the stored trials, because %1.</source>
        <translation>Dies sind die gespeicherten Versuche, denn %1.</translation>
    </message>
    <message>
        <source>A change in the machine&apos;s speed between the two counts as a difference.</source>
        <translation>Hat sich die Geschwindigkeit des Rechners dazwischen geändert, zählt das als Unterschied.</translation>
    </message>
    <message>
        <source>Nothing can be compared: %1 and %2 have too few samples for an interval</source>
        <translation>Kein Vergleich möglich: %1 und %2 haben zu wenige Messwerte für ein Intervall</translation>
    </message>
    <message>
        <source>%1 no longer runs: %2</source>
        <translation>%1 läuft nicht mehr: %2</translation>
    </message>
    <message>
        <source>Measuring both in turn, up to round %1</source>
        <translation>Beide werden abwechselnd gemessen, bis Runde %1</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. %2</source>
        <translation>es gibt keine Einstellung &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>the value of &quot;%1&quot; is of the wrong kind, or out of range</source>
        <translation>der Wert von &quot;%1&quot; hat den falschen Typ oder liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>An imported study has no set-up to run again</source>
        <translation>Eine importierte Studie hat keine Einstellungen zum erneuten Ausführen</translation>
    </message>
    <message>
        <source>it is no set-up, which has &quot;breakeven_setup&quot;: 1</source>
        <translation>es ist keine Einstellungsdatei, denn &quot;breakeven_setup&quot;: 1 fehlt</translation>
    </message>
    <message>
        <source>it was written by a newer Breakeven</source>
        <translation>die Datei stammt von einem neueren Breakeven</translation>
    </message>
    <message>
        <source>it names no kernel, source or command</source>
        <translation>die Datei nennt weder Kernel noch Quelltext noch Befehl</translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>%1 of the measured time is taken to stay on the CPU.</source>
        <translation>Es wird angenommen, dass %1 der gemessenen Zeit auf dem Prozessor bleiben.</translation>
    </message>
    <message>
        <source>The kernel was built, but does not load: %1</source>
        <translation>Der Kernel wurde gebaut, lässt sich aber nicht laden: %1</translation>
    </message>
    <message>
        <source>%1 has no kernel &quot;%2&quot;. %3</source>
        <translation>%1 hat keinen Kernel &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>The command&apos;s folder %1 does not exist</source>
        <translation>Der Ordner %1 des Befehls existiert nicht</translation>
    </message>
    <message>
        <source>%1 is not on the PATH; for the file in the folder, write ./%1</source>
        <translation>%1 liegt nicht im PATH; für die Datei im Ordner schreiben Sie ./%1</translation>
    </message>
    <message>
        <source>There is no program %1 that can be run</source>
        <translation>Es gibt kein ausführbares Programm %1</translation>
    </message>
    <message>
        <source>the build step %1</source>
        <translation>der Build-Schritt %1</translation>
    </message>
    <message>
        <source>it %1</source>
        <translation>der Befehl %1</translation>
    </message>
    <message>
        <source>the time pattern matches nothing in its output</source>
        <translation>das Zeitmuster findet nichts in der Ausgabe</translation>
    </message>
    <message>
        <source>the time pattern matched &quot;%1&quot;, which is no number</source>
        <translation>das Zeitmuster fand &quot;%1&quot;, was keine Zahl ist</translation>
    </message>
    <message>
        <source>the check step %1</source>
        <translation>der Prüfschritt %1</translation>
    </message>
    <message>
        <source>The build of %1 ended with %2. %3</source>
        <translation>Der Build von %1 endete mit %2. %3</translation>
    </message>
    <message>
        <source>The sources in %1 keep changing while they are built</source>
        <translation>Die Quelltexte in %1 ändern sich während des Bauens ständig</translation>
    </message>
    <message>
        <source>The kernel did not build:
%1</source>
        <translation>Der Kernel ließ sich nicht bauen:
%1</translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, so it is no kernel&apos;s folder</source>
        <translation>%1 hat keine CMakeLists.txt und ist daher kein Kernel-Ordner</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 wird gebaut</translation>
    </message>
    <message>
        <source>The launcher of commands has stopped answering. %1</source>
        <translation>Der Befehlsstarter antwortet nicht mehr. %1</translation>
    </message>
    <message>
        <source>did not end within %1</source>
        <translation>endete nicht innerhalb von %1</translation>
    </message>
    <message>
        <source>could not start %1 in %2: %3</source>
        <translation>konnte %1 in %2 nicht starten: %3</translation>
    </message>
    <message>
        <source>ended with %1</source>
        <translation>endete mit %1</translation>
    </message>
    <message>
        <source>The command has no {%1}, so that parameter changes nothing.</source>
        <translation>Der Befehl enthält kein {%1}, daher ändert dieser Parameter nichts.</translation>
    </message>
    <message>
        <source>There is no template &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Vorlage &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a kernel&apos;s name, which is that of a C++ function; try %2</source>
        <translation>&quot;%1&quot; eignet sich nicht als Kernel-Name, da dieser eine C++-Funktion benennt; versuchen Sie %2</translation>
    </message>
    <message>
        <source>The command has no device &quot;%1&quot;; give it one as NAME=COMMAND. %2</source>
        <translation>Der Befehl hat kein Gerät &quot;%1&quot;; definieren Sie eines mit NAME=COMMAND. %2</translation>
    </message>
    <message>
        <source>The command uses %1, which does not exist</source>
        <translation>Der Befehl verwendet %1, das nicht existiert</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files</source>
        <translation>%1 enthält mehr als %2 Dateien</translation>
    </message>
    <message>
        <source>The command names no program</source>
        <translation>Der Befehl nennt kein Programm</translation>
    </message>
    <message>
        <source>The time pattern is wrong at character %1: %2</source>
        <translation>Das Zeitmuster ist bei Zeichen %1 fehlerhaft: %2</translation>
    </message>
    <message>
        <source>The time pattern needs parentheses around the time, as in &quot;took (\S+) s&quot;</source>
        <translation>Das Zeitmuster braucht Klammern um die Zeit, wie in &quot;took (\S+) s&quot;</translation>
    </message>
    <message>
        <source>This ends inside a quote or after a backslash: %1</source>
        <translation>Dies endet innerhalb von Anführungszeichen oder nach einem Backslash: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a shell, and none reads a command. Put it in a script, or write sh -c &apos;... &quot;$1&quot;&apos; sh {name}; to pass it as it is, quote it.</source>
        <translation>&quot;%1&quot; braucht eine Shell, doch Befehle laufen ohne. Setzen Sie es in ein Skript, oder schreiben Sie sh -c &apos;... &quot;$1&quot;&apos; sh {name}; in Anführungszeichen wird es unverändert übergeben.</translation>
    </message>
    <message>
        <source>{%1} has no values. Give it some as a knob or a size, or write {{%1}} to keep the braces. %2</source>
        <translation>{%1} hat keine Werte. Geben Sie welche als Stellgröße oder Größe an, oder schreiben Sie {{%1}}, um die Klammern zu behalten. %2</translation>
    </message>
    <message>
        <source>This study would build or run the following, which you have not accepted yet:

%1

If you trust it, add --accept to the command, or press Run in the window.</source>
        <translation>Diese Studie würde Folgendes bauen oder ausführen, das Sie noch nicht akzeptiert haben:

%1

Wenn Sie dem vertrauen, ergänzen Sie den Befehl um --accept, oder drücken Sie im Fenster Start.</translation>
    </message>
    <message>
        <source>The files to copy to %1 are above the limit of %2 MiB. Put them there, and name that folder.</source>
        <translation>Die nach %1 zu kopierenden Dateien überschreiten die Grenze von %2 MiB. Legen Sie sie dort ab, und geben Sie den Ordner an.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 muss %2 sein</translation>
    </message>
    <message>
        <source>%1 has more than %2 values</source>
        <translation>%1 hat mehr als %2 Werte</translation>
    </message>
    <message>
        <source>%1 is a number from 0 to %2, not &quot;%3&quot;</source>
        <translation>%1 ist eine Zahl von 0 bis %2, nicht &quot;%3&quot;</translation>
    </message>
    <message>
        <source>%1 is one of %2, not &quot;%3&quot;</source>
        <translation>%1 ist eines von %2, nicht &quot;%3&quot;</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name, an equals sign and a value</source>
        <translation>&quot;%1&quot; muss aus Name, Gleichheitszeichen und Wert bestehen</translation>
    </message>
    <message>
        <source>%1 holds a null character</source>
        <translation>%1 enthält ein Nullzeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a command, and there is none</source>
        <translation>&quot;%1&quot; gilt für einen Befehl, doch es gibt keinen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a kernel, not for a command</source>
        <translation>&quot;%1&quot; gilt für einen Kernel, nicht für einen Befehl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a kernel of your own, and no source is given</source>
        <translation>&quot;%1&quot; gilt für einen eigenen Kernel, doch es ist kein Quelltext angegeben</translation>
    </message>
    <message>
        <source>The device &quot;local&quot; is the command itself; choose another name</source>
        <translation>Das Gerät &quot;local&quot; ist der Befehl selbst; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives %2, which is no amount</source>
        <translation>&quot;%1&quot; ergibt %2, was keine gültige Menge ist</translation>
    </message>
    <message>
        <source>A program to tune, with {name} where a size or a knob goes. No shell reads it.</source>
        <translation>Ein zu optimierendes Programm, mit {name} anstelle einer Größe oder Stellgröße. Es läuft ohne Shell.</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>A parameter of the command that states the problem.</source>
        <translation>Ein Parameter des Befehls, der das Problem beschreibt.</translation>
    </message>
    <message>
        <source>A knob of the command. Its first value is the default.</source>
        <translation>Eine Stellgröße des Befehls. Ihr erster Wert ist der Standard.</translation>
    </message>
    <message>
        <source>Time pattern</source>
        <translation>Zeitmuster</translation>
    </message>
    <message>
        <source>A pattern whose first group, in its last match, is the time (default: the wall clock).</source>
        <translation>Ein Muster, dessen erste Gruppe im letzten Treffer die Zeit ist (Standard: die Laufzeit).</translation>
    </message>
    <message>
        <source>Its unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The unit of that time: s (the default), ms, us or ns.</source>
        <translation>Die Einheit dieser Zeit: s (Standard), ms, us oder ns.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Where the command runs (default: here).</source>
        <translation>Wo der Befehl läuft (Standard: hier).</translation>
    </message>
    <message>
        <source>Build step</source>
        <translation>Build-Schritt</translation>
    </message>
    <message>
        <source>Runs before the command, whenever it differs from the last build.</source>
        <translation>Läuft vor dem Befehl, sobald er vom letzten Build abweicht.</translation>
    </message>
    <message>
        <source>Check step</source>
        <translation>Prüfschritt</translation>
    </message>
    <message>
        <source>Runs after the command, and reads its output. A status other than 0 is a wrong result.</source>
        <translation>Läuft nach dem Befehl und liest dessen Ausgabe. Ein Status ungleich 0 gilt als falsches Ergebnis.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>A name for another command, or for environment variables to add to this one.</source>
        <translation>Ein Name für einen anderen Befehl oder für Umgebungsvariablen, die diesen ergänzen.</translation>
    </message>
    <message>
        <source>Files it uses</source>
        <translation>Benutzte Dateien</translation>
    </message>
    <message>
        <source>A file or folder that the command needs. An edit makes trials stale, and a cluster gets a copy.</source>
        <translation>Eine Datei oder ein Ordner, den der Befehl braucht. Eine Änderung lässt Versuche veralten; ein Cluster erhält eine Kopie.</translation>
    </message>
    <message>
        <source>Folder on a cluster</source>
        <translation>Cluster-Ordner</translation>
    </message>
    <message>
        <source>Where the command runs on a cluster, in place of a copy of its files.</source>
        <translation>Wo der Befehl auf einem Cluster läuft, statt in einer Kopie seiner Dateien.</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>Flops</translation>
    </message>
    <message>
        <source>For a projection: the flops of the part to offload.</source>
        <translation>Zur Hochrechnung: die Flops des auszulagernden Teils.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>For a projection: the bytes that it moves in memory.</source>
        <translation>Zur Hochrechnung: die Bytes, die er im Speicher bewegt.</translation>
    </message>
    <message>
        <source>For a projection: the bytes that would go to the GPU.</source>
        <translation>Zur Hochrechnung: die Bytes, die zur GPU gingen.</translation>
    </message>
    <message>
        <source>For a projection: the bytes that would come back.</source>
        <translation>Zur Hochrechnung: die Bytes, die zurückkämen.</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>Zeitanteil</translation>
    </message>
    <message>
        <source>For a projection: that part&apos;s share of the run time (default 1).</source>
        <translation>Zur Hochrechnung: der Anteil dieses Teils an der Laufzeit (Standard: 1).</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>For a projection: float64 (the default) or float32.</source>
        <translation>Zur Hochrechnung: float64 (Standard) oder float32.</translation>
    </message>
    <message>
        <source>Kernel&apos;s folder</source>
        <translation>Kernel-Ordner</translation>
    </message>
    <message>
        <source>A kernel of your own, which is built for each device.</source>
        <translation>Ein eigener Kernel, der für jedes Gerät gebaut wird.</translation>
    </message>
    <message>
        <source>Compile-time knobs</source>
        <translation>Build-Stellgrößen</translation>
    </message>
    <message>
        <source>A macro to tune; or FLAGS, or a compiler as CXX, CC or FC. The first value is the default.</source>
        <translation>Ein zu optimierendes Makro; oder FLAGS oder ein Compiler als CXX, CC oder FC. Der erste Wert ist der Standard.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Gives an operand the contents of a .npy file.</source>
        <translation>Füllt einen Operanden mit dem Inhalt einer .npy-Datei.</translation>
    </message>
    <message>
        <source>Right outputs</source>
        <translation>Sollausgaben</translation>
    </message>
    <message>
        <source>Verifies an operand against a .npy file, or with &quot;default&quot; against the default config&apos;s output.</source>
        <translation>Prüft einen Operanden gegen eine .npy-Datei oder mit &quot;default&quot; gegen die Ausgabe der Standardkonfiguration.</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>Relative Toleranz</translation>
    </message>
    <message>
        <source>A value may be off by this share of the right one, plus the absolute tolerance.</source>
        <translation>Ein Wert darf um diesen Anteil des Sollwerts plus die absolute Toleranz abweichen.</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Absolute Toleranz</translation>
    </message>
    <message>
        <source>With neither tolerance, the kernel&apos;s own holds.</source>
        <translation>Fehlen beide Toleranzen, gilt die des Kernels.</translation>
    </message>
    <message>
        <source>the kernel does not read %1</source>
        <translation>der Kernel liest %1 nicht</translation>
    </message>
    <message>
        <source>the kernel does not write %1</source>
        <translation>der Kernel schreibt %1 nicht</translation>
    </message>
    <message>
        <source>the default config gave no output to compare with: %1</source>
        <translation>die Standardkonfiguration lieferte keine Ausgabe zum Vergleich: %1</translation>
    </message>
    <message>
        <source>%1 has no trials of older code, so its prior must be another study of the project</source>
        <translation>%1 hat keine Versuche mit älterem Code; das Vorwissen muss daher aus einer anderen Studie des Projekts stammen</translation>
    </message>
    <message>
        <source>Caches can be emptied before a kernel&apos;s calls, but not inside a command</source>
        <translation>Caches lassen sich vor den Aufrufen eines Kernels leeren, aber nicht innerhalb eines Befehls</translation>
    </message>
    <message>
        <source>The code of %1 has changed since its trials. Sweep it again, or ask for the stored trials</source>
        <translation>Der Code von %1 hat sich seit den Versuchen geändert. Messen Sie erneut, oder wählen Sie die gespeicherten Versuche</translation>
    </message>
    <message>
        <source>Not compared, since %1 has no trial there: %2.</source>
        <translation>Nicht verglichen, da %1 dort keinen Versuch hat: %2.</translation>
    </message>
    <message>
        <source>They take their times in different ways.</source>
        <translation>Sie messen ihre Zeiten auf verschiedene Weise.</translation>
    </message>
    <message>
        <source>A projection needs the command&apos;s flops and bytes; declare them for the study %1, or measure two devices, such as local and a port</source>
        <translation>Eine Hochrechnung braucht Flops und Bytes des Befehls; geben Sie sie für die Studie %1 an, oder messen Sie zwei Geräte, etwa local und eine Portierung</translation>
    </message>
    <message>
        <source>the build step kept the program of other values; force it, as with make -B</source>
        <translation>der Build-Schritt behielt das Programm für andere Werte; erzwingen Sie ihn, etwa mit make -B</translation>
    </message>
    <message>
        <source>ended with %1, a shell&apos;s word for %2</source>
        <translation>endete mit %1, was bei einer Shell für %2 steht</translation>
    </message>
    <message>
        <source>The build step names no source, so no edit will be noticed. List the files that it uses.</source>
        <translation>Der Build-Schritt nennt keinen Quelltext, daher bleiben Änderungen unbemerkt. Geben Sie die benutzten Dateien an.</translation>
    </message>
    <message>
        <source>Every earlier trial on %1 failed, so it starts afresh.</source>
        <translation>Alle früheren Versuche auf %1 schlugen fehl, daher wird neu begonnen.</translation>
    </message>
    <message>
        <source>The code of %1 or the way to measure it has changed, so the earlier trials are stale.</source>
        <translation>Der Code von %1 oder die Messweise hat sich geändert, daher sind die früheren Versuche veraltet.</translation>
    </message>
    <message>
        <source>Trial %1 (%2)</source>
        <translation>Versuch %1 (%2)</translation>
    </message>
    <message>
        <source>Jobs that share the folder %1 would overwrite each other&apos;s files; ask for one job</source>
        <translation>Jobs, die sich den Ordner %1 teilen, würden einander Dateien überschreiben; fordern Sie nur einen Job an</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>A device whose transfers were not timed has no figure.</source>
        <translation>Für ein Gerät, dessen Transfers nicht gemessen wurden, fehlt der Wert.</translation>
    </message>
    <message>
        <source>~ marks problems of other sizes, compared by their work per second.</source>
        <translation>~ markiert Probleme anderer Größe, verglichen nach Arbeit pro Sekunde.</translation>
    </message>
    <message>
        <source>A row without that device is compared with its own first.</source>
        <translation>Eine Zeile ohne dieses Gerät wird mit ihrem ersten Gerät verglichen.</translation>
    </message>
    <message>
        <source>measured, tuned</source>
        <translation>gemessen, optimiert</translation>
    </message>
    <message>
        <source>measured, with default knobs</source>
        <translation>gemessen, mit Standardwerten</translation>
    </message>
    <message>
        <source>%1, and imported</source>
        <translation>%1, und importiert</translation>
    </message>
    <message>
        <source>with transfers (calls for each: %L1)</source>
        <translation>mit Transfers (Aufrufe je Transfer: %L1)</translation>
    </message>
    <message>
        <source>without transfers</source>
        <translation>ohne Transfers</translation>
    </message>
    <message>
        <source>Speed-up over %1: %2; %3.</source>
        <translation>Speed-up gegenüber %1: %2; %3.</translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation>Dwarf</translation>
    </message>
    <message>
        <source>Winner, and its lead</source>
        <translation>Sieger und Vorsprung</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1 (importiert)</translation>
    </message>
    <message>
        <source>%1 ties with %2</source>
        <translation>Gleichstand von %1 und %2</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>Optimiert</translation>
    </message>
    <message>
        <source>%1; trials: %2</source>
        <translation>%1; Versuche: %2</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transfers</translation>
    </message>
    <message>
        <source>not timed</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>With transfers</source>
        <translation>Mit Transfers</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Speed-up</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>Cache-Misses</translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation>Branch-Misses</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>%1, %2 a cycle</source>
        <translation>%1, %2 pro Takt</translation>
    </message>
    <message>
        <source>unavailable: %1</source>
        <translation>nicht verfügbar: %1</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Sets %1 so that the operands fit in L1, L2 or L3, or are four times L3</source>
        <translation>Setzt %1 so, dass die Operanden in L1, L2 oder L3 passen oder viermal so groß wie L3 sind</translation>
    </message>
    <message>
        <source>There is no objective &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Ziel &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Kernel-Zeit</translation>
    </message>
    <message>
        <source>Energy-delay</source>
        <translation>Energie × Zeit</translation>
    </message>
    <message>
        <source>%1× less energy than %2</source>
        <translation>%1× weniger Energie als %2</translation>
    </message>
    <message>
        <source>%1× less energy-delay than %2</source>
        <translation>%1× kleineres Energie-Zeit-Produkt als %2</translation>
    </message>
    <message>
        <source>keep %1: nothing used less</source>
        <translation>%1 beibehalten: nichts verbrauchte weniger</translation>
    </message>
    <message>
        <source>Energy is measured only for kernels, with warm caches</source>
        <translation>Energie wird nur für Kernel gemessen, mit warmen Caches</translation>
    </message>
    <message>
        <source>%1 holds no suite</source>
        <translation>%1 enthält keine Suite</translation>
    </message>
    <message>
        <source>%1 is no project, and as a table it has no column &quot;%2&quot;</source>
        <translation>%1 ist kein Projekt und hat als Tabelle keine Spalte &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 has no column of times with its unit, such as time_ms or time_median_us</source>
        <translation>%1 hat keine Zeitspalte mit Einheit, etwa time_ms oder time_median_us</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %L2 rows</source>
        <translation>%1 muss 1 bis %L2 Zeilen haben</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is no number from 0 up</source>
        <translation>%1 ist &quot;%2&quot; und damit keine Zahl ab 0</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 is 0</source>
        <translation>%1 ist 0</translation>
    </message>
    <message>
        <source>%1, %2 on %3 has a row already</source>
        <translation>%1, %2 auf %3 hat schon eine Zeile</translation>
    </message>
    <message>
        <source>there are more than %1 devices</source>
        <translation>es gibt mehr als %1 Geräte</translation>
    </message>
    <message>
        <source>the table has no time</source>
        <translation>die Tabelle enthält keine Zeit</translation>
    </message>
    <message>
        <source>%1 holds no suite to take the sizes from</source>
        <translation>%1 enthält keine Suite, deren Größen sich übernehmen ließen</translation>
    </message>
    <message>
        <source>Choose at least one device and one footprint</source>
        <translation>Wählen Sie mindestens ein Gerät und einen Speicherbedarf</translation>
    </message>
    <message>
        <source>%1 has no kernel with footprints</source>
        <translation>%1 hat keinen Kernel mit Stufen des Speicherbedarfs</translation>
    </message>
    <message>
        <source>The suite has no kernel &quot;%1&quot;. %2</source>
        <translation>Die Suite hat keinen Kernel &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Energy is unavailable on %1: %2</source>
        <translation>Energiewerte sind auf %1 nicht verfügbar: %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Offloading pays from about %1.</source>
        <translation>Die Auslagerung lohnt sich ab etwa %1.</translation>
    </message>
    <message>
        <source>Offloading pays at every size from %1.</source>
        <translation>Die Auslagerung lohnt sich bei jeder Größe ab %1.</translation>
    </message>
    <message>
        <source>Offloading pays at some sizes, but not above about %1.</source>
        <translation>Die Auslagerung lohnt sich bei manchen Größen, aber nicht über etwa %1.</translation>
    </message>
    <message>
        <source>Line %1, in %2</source>
        <translation>Zeile %1, in %2</translation>
    </message>
    <message>
        <source>It cannot be offloaded as it is.</source>
        <translation>So lässt sie sich nicht auslagern.</translation>
    </message>
    <message>
        <source>It can be offloaded. Whether that pays depends on what is asked below.</source>
        <translation>Sie lässt sich auslagern. Ob es sich lohnt, hängt von den Fragen unten ab.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>To the device</source>
        <translation>Zum Gerät</translation>
    </message>
    <message>
        <source>From it</source>
        <translation>Vom Gerät</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>Klauseln</translation>
    </message>
    <message>
        <source>too few nests</source>
        <translation>zu wenige Schleifennester</translation>
    </message>
    <message>
        <source>Nests</source>
        <translation>Schleifennester</translation>
    </message>
    <message>
        <source>%L1, each held out once in %2 folds</source>
        <translation>%L1, in %2 Teilmengen je einmal zurückgehalten</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>Medianfehler</translation>
    </message>
    <message>
        <source>%1; nearest neighbour %2</source>
        <translation>%1; nächster Nachbar %2</translation>
    </message>
    <message>
        <source>Its pick is slower than the fastest by</source>
        <translation>Rückstand seiner Wahl zur schnellsten</translation>
    </message>
    <message>
        <source>%1 on average, over %L4 nests; nearest neighbour %2; the best fixed order %3</source>
        <translation>im Mittel %1, über %L4 Schleifennester; nächster Nachbar %2; beste feste Reihenfolge %3</translation>
    </message>
    <message>
        <source>Line %1 is not measured. %2</source>
        <translation>Zeile %1 wird nicht gemessen. %2</translation>
    </message>
    <message>
        <source>Line %1, %2: %3.</source>
        <translation>Zeile %1, %2: %3.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>There is no profile or measured device &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Profil und kein gemessenes Gerät &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Offloading is projected from the profile of %1, and may be off by a factor of several.</source>
        <translation>Die Auslagerung ist aus dem Profil von %1 hochgerechnet und kann um ein Mehrfaches abweichen.</translation>
    </message>
    <message>
        <source>The CPU&apos;s time is projected from its calibration.</source>
        <translation>Die Zeit des Prozessors ist aus seiner Kalibrierung hochgerechnet.</translation>
    </message>
    <message>
        <source>The CPU&apos;s time is projected from assumed figures; calibrate it, or train a model.</source>
        <translation>Die Zeit des Prozessors ist aus angenommenen Werten hochgerechnet; kalibrieren Sie ihn, oder trainieren Sie ein Modell.</translation>
    </message>
    <message>
        <source>The model of %1 has learned from an imported table, and knows only loops like that table&apos;s.</source>
        <translation>Das Modell von %1 hat aus einer importierten Tabelle gelernt und kennt nur Schleifen wie die darin.</translation>
    </message>
    <message>
        <source>That table has no transfers, so they are projected from the profile of %1.</source>
        <translation>Diese Tabelle enthält keine Transfers, daher sind sie aus dem Profil von %1 hochgerechnet.</translation>
    </message>
    <message>
        <source>This nest is far from all that the model of %1 has seen.</source>
        <translation>Dieses Schleifennest liegt weit ab von allem, was das Modell von %1 gesehen hat.</translation>
    </message>
    <message>
        <source>%1 is this machine&apos;s CPU, and no GPU.</source>
        <translation>%1 ist der Prozessor dieses Rechners und keine GPU.</translation>
    </message>
    <message>
        <source>The counts are from a sample of the iterations, since these have no closed form.</source>
        <translation>Die Anzahlen stammen aus einer Stichprobe der Iterationen, da es für diese keine geschlossene Form gibt.</translation>
    </message>
    <message>
        <source>The arrays do not fit into the memory of %1.</source>
        <translation>Die Arrays passen nicht in den Speicher von %1.</translation>
    </message>
    <message>
        <source>%1 holds something other than numbers, so it cannot be filled or compared</source>
        <translation>%1 enthält anderes als Zahlen und lässt sich daher weder füllen noch vergleichen</translation>
    </message>
    <message>
        <source>element %2 of %1 is %3, and the original gives %4</source>
        <translation>Element %2 von %1 ist %3, das Original ergibt aber %4</translation>
    </message>
    <message>
        <source>the program reaches the loop with %1=%2, and it was analysed with %3</source>
        <translation>das Programm erreicht die Schleife mit %1=%2, analysiert wurde sie aber mit %3</translation>
    </message>
    <message>
        <source>there is no memory for %1</source>
        <translation>für %1 fehlt der Speicher</translation>
    </message>
    <message>
        <source>the program never reached the loop</source>
        <translation>das Programm hat die Schleife nie erreicht</translation>
    </message>
    <message>
        <source>its result is right, but it fell back to the host, so no time is kept</source>
        <translation>das Ergebnis stimmt, doch sie wich auf den Host aus, daher wird keine Zeit gespeichert</translation>
    </message>
    <message>
        <source>Answer this first, with -D %1=VALUE: %2</source>
        <translation>Beantworten Sie zuerst dies, mit -D %1=WERT: %2</translation>
    </message>
    <message>
        <source>The loop has no iterations</source>
        <translation>Die Schleife hat keine Iterationen</translation>
    </message>
    <message>
        <source>Its work cannot be counted</source>
        <translation>Ihre Arbeit lässt sich nicht zählen</translation>
    </message>
    <message>
        <source>A loop inside an &quot;omp %1&quot; region cannot be timed alone</source>
        <translation>Eine Schleife in einer &quot;omp %1&quot;-Region lässt sich nicht allein messen</translation>
    </message>
    <message>
        <source>Its indices or bounds depend on data, so the file needs a main() that runs it</source>
        <translation>Ihre Indizes oder Grenzen hängen von Daten ab, daher braucht die Datei ein main(), das sie ausführt</translation>
    </message>
    <message>
        <source>The project has a study &quot;%1&quot; of something else</source>
        <translation>Das Projekt hat schon eine Studie &quot;%1&quot; zu etwas anderem</translation>
    </message>
    <message>
        <source>%1 on %2, verified</source>
        <translation>%1 auf %2, geprüft</translation>
    </message>
    <message>
        <source>%1 is not measured. %2</source>
        <translation>%1 wird nicht gemessen. %2</translation>
    </message>
    <message>
        <source>There is no GPU to offload to, so only the CPU is measured.</source>
        <translation>Es gibt keine GPU zum Auslagern, daher wird nur der Prozessor gemessen.</translation>
    </message>
    <message>
        <source>A generated loop does not build: %1</source>
        <translation>Eine erzeugte Schleife lässt sich nicht bauen: %1</translation>
    </message>
    <message>
        <source>Only the CPU is measured from here on. %1: %2</source>
        <translation>Ab hier wird nur der Prozessor gemessen. %1: %2</translation>
    </message>
    <message>
        <source>How often does the condition on line %1 hold, from 0 to 1? It depends on data.</source>
        <translation>Wie oft gilt die Bedingung in Zeile %1, von 0 bis 1? Sie hängt von Daten ab.</translation>
    </message>
    <message>
        <source>How many trips does the loop on line %1 make, on average? Its bounds do not tell.</source>
        <translation>Wie viele Iterationen hat die Schleife in Zeile %1 im Mittel? Aus ihren Grenzen geht das nicht hervor.</translation>
    </message>
    <message>
        <source>What is the value of %1?</source>
        <translation>Welchen Wert hat %1?</translation>
    </message>
    <message>
        <source>The source itself defines %1 as %2, which overrules -D.</source>
        <translation>Der Quelltext selbst definiert %1 als %2, was Vorrang vor -D hat.</translation>
    </message>
    <message>
        <source>How long is %1, as a number or as in n * m? Its index on line %2 cannot be followed.</source>
        <translation>Wie lang ist %1, als Zahl oder wie in n * m? Der Index in Zeile %2 lässt sich nicht verfolgen.</translation>
    </message>
    <message>
        <source>All of %1 is copied, since its index on line %2 cannot be followed.</source>
        <translation>%1 wird ganz kopiert, da sich der Index in Zeile %2 nicht verfolgen lässt.</translation>
    </message>
    <message>
        <source>For want of values, dependences were judged with %1.</source>
        <translation>Mangels Werten wurden Abhängigkeiten mit %1 beurteilt.</translation>
    </message>
    <message>
        <source>%1 is a share, from 0 to 1</source>
        <translation>%1 ist ein Anteil von 0 bis 1</translation>
    </message>
    <message>
        <source>%1 cannot be negative</source>
        <translation>%1 darf nicht negativ sein</translation>
    </message>
    <message>
        <source>a dependence: %1 keeps a value from one iteration to another (line %2)</source>
        <translation>eine Abhängigkeit: %1 trägt einen Wert von einer Iteration in eine andere (Zeile %2)</translation>
    </message>
    <message>
        <source>a possible dependence: the indices of %1 on lines %2 and %3 may meet in different iterations of %4</source>
        <translation>eine mögliche Abhängigkeit: Die Indizes von %1 in den Zeilen %2 und %3 könnten in verschiedenen Iterationen von %4 zusammenfallen</translation>
    </message>
    <message>
        <source>a dependence: different iterations of %4 write the same element of %1 (lines %2 and %3)</source>
        <translation>eine Abhängigkeit: Verschiedene Iterationen von %4 schreiben dasselbe Element von %1 (Zeilen %2 und %3)</translation>
    </message>
    <message>
        <source>a dependence: one iteration of %4 writes an element of %1 (line %2) that another reads (line %3)</source>
        <translation>eine Abhängigkeit: Eine Iteration von %4 schreibt ein Element von %1 (Zeile %2), das eine andere liest (Zeile %3)</translation>
    </message>
    <message>
        <source>the loop</source>
        <translation>dieser Schleife</translation>
    </message>
    <message>
        <source>the loop on line %1 has not the plain form that OpenMP can share out</source>
        <translation>die Schleife in Zeile %1 hat nicht die einfache Form, die OpenMP aufteilen kann</translation>
    </message>
    <message>
        <source>there is only one loop</source>
        <translation>es gibt nur eine Schleife</translation>
    </message>
    <message>
        <source>there is code between the two outer loops, so they are not perfectly nested</source>
        <translation>zwischen den beiden äußeren Schleifen steht Code, sie sind also nicht perfekt geschachtelt</translation>
    </message>
    <message>
        <source>a macro writes the loop on line %1</source>
        <translation>ein Makro erzeugt die Schleife in Zeile %1</translation>
    </message>
    <message>
        <source>the bounds of the inner loop depend on the outer one, or on data</source>
        <translation>die Grenzen der inneren Schleife hängen von der äußeren oder von Daten ab</translation>
    </message>
    <message>
        <source>the last value of %1 is used after the loop</source>
        <translation>der letzte Wert von %1 wird nach der Schleife verwendet</translation>
    </message>
    <message>
        <source>the loop is inside an &quot;omp %1&quot; region</source>
        <translation>die Schleife liegt in einer &quot;omp %1&quot;-Region</translation>
    </message>
    <message>
        <source>a macro writes the loop, or a member or container in it, so it cannot be rewritten</source>
        <translation>ein Makro erzeugt die Schleife oder einen Member oder Container darin, daher lässt sie sich nicht umschreiben</translation>
    </message>
    <message>
        <source>a clause names the member %1; use a local variable</source>
        <translation>eine Klausel nennt den Member %1; verwenden Sie eine lokale Variable</translation>
    </message>
    <message>
        <source>it is not known how much of %1 to copy; give -D %2=LENGTH</source>
        <translation>es ist unbekannt, wie viel von %1 zu kopieren ist; geben Sie -D %2=LÄNGE an</translation>
    </message>
    <message>
        <source>The loop is marked as parallel, but there is %1. So the cpu variant runs on one thread.</source>
        <translation>Die Schleife ist als parallel markiert, doch es gibt %1. Daher läuft die Variante cpu mit einem Thread.</translation>
    </message>
    <message>
        <source>The cpu variant runs on one thread: %1.</source>
        <translation>Die Variante cpu läuft mit einem Thread: %1.</translation>
    </message>
    <message>
        <source>%1 takes a number, not &quot;%2&quot;</source>
        <translation>%1 erwartet eine Zahl, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is an integer, and cannot be %2</source>
        <translation>%1 ist ganzzahlig und kann nicht %2 sein</translation>
    </message>
    <message>
        <source>%1 takes a number, or names with + - * and /, and not &quot;%2&quot;</source>
        <translation>%1 erwartet eine Zahl oder Namen mit + - * und /, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>The analyser ended with %1. %2</source>
        <translation>Das Analyseprogramm endete mit %1. %2</translation>
    </message>
    <message>
        <source>%1 has an expression that is too long to analyse</source>
        <translation>%1 enthält einen Ausdruck, der für die Analyse zu lang ist</translation>
    </message>
    <message>
        <source>%1 has no for loop, outside of templates that it never uses</source>
        <translation>%1 hat keine for-Schleife außerhalb ungenutzter Templates</translation>
    </message>
    <message>
        <source>No for loop begins on line %1 of %2. There are loops on the lines %3</source>
        <translation>In Zeile %1 von %2 beginnt keine for-Schleife. Schleifen stehen in den Zeilen %3</translation>
    </message>
    <message>
        <source>Reading source needs Clang&apos;s libraries, which were absent when Breakeven was built. Install them and build it again; on Debian they are libclang-19-dev, libclang-cpp19-dev, llvm-19-dev and libomp-19-dev.</source>
        <translation>Zum Lesen von Quelltext sind die Clang-Bibliotheken nötig, die beim Bauen von Breakeven fehlten. Installieren Sie sie, und bauen Sie es neu; unter Debian sind es libclang-19-dev, libclang-cpp19-dev, llvm-19-dev und libomp-19-dev.</translation>
    </message>
    <message>
        <source>%1 is not a list of compile commands in JSON</source>
        <translation>%1 ist keine JSON-Liste von Compilerbefehlen</translation>
    </message>
    <message>
        <source>%1 has no command for %2</source>
        <translation>%1 enthält keinen Befehl für %2</translation>
    </message>
    <message>
        <source>%1 is not named as a C or C++ source is, such as loop.c or loop.cpp</source>
        <translation>%1 ist nicht wie ein C- oder C++-Quelltext benannt, etwa loop.c oder loop.cpp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not NAME=VALUE</source>
        <translation>&quot;%1&quot; hat nicht die Form NAME=WERT</translation>
    </message>
    <message>
        <source>%1 does not compile:
%2</source>
        <translation>%1 lässt sich nicht kompilieren:
%2</translation>
    </message>
    <message>
        <source>uses %1 in a function; a device would need it as an argument</source>
        <translation>verwendet %1 in einer Funktion; ein Gerät bräuchte es als Argument</translation>
    </message>
    <message>
        <source>uses %1, whose rows lie apart; a device needs them in one block</source>
        <translation>verwendet %1, dessen Zeilen verstreut liegen; ein Gerät braucht sie in einem Block</translation>
    </message>
    <message>
        <source>writes the member %1; use a local variable in the loop</source>
        <translation>schreibt den Member %1; verwenden Sie in der Schleife eine lokale Variable</translation>
    </message>
    <message>
        <source>calls %1, whose body is not in sight</source>
        <translation>ruft %1 auf, dessen Rumpf nicht sichtbar ist</translation>
    </message>
    <message>
        <source>calls %1, which calls itself or takes any number of arguments</source>
        <translation>ruft %1 auf, das rekursiv ist oder beliebig viele Argumente nimmt</translation>
    </message>
    <message>
        <source>passes a container to %1; a device would need a pointer</source>
        <translation>übergibt einen Container an %1; ein Gerät bräuchte einen Zeiger</translation>
    </message>
    <message>
        <source>With its calls followed, the loop around line %1 has over a million operations</source>
        <translation>Samt ihren Aufrufen hat die Schleife um Zeile %1 über eine Million Operationen</translation>
    </message>
    <message>
        <source>allocates memory</source>
        <translation>fordert Speicher an</translation>
    </message>
    <message>
        <source>has something that is not analysed (%1)</source>
        <translation>enthält etwas, das nicht analysiert wird (%1)</translation>
    </message>
    <message>
        <source>line %1 %2</source>
        <translation>Zeile %1 %2</translation>
    </message>
    <message>
        <source>has &quot;omp %1&quot;, which would not mean the same in teams</source>
        <translation>enthält &quot;omp %1&quot;, was in Teams nicht dasselbe bedeuten würde</translation>
    </message>
    <message>
        <source>leaves the outer loop early</source>
        <translation>verlässt die äußere Schleife vorzeitig</translation>
    </message>
    <message>
        <source>Line %1 lies within too many conditions to analyse</source>
        <translation>Zeile %1 liegt für die Analyse in zu vielen Bedingungen</translation>
    </message>
    <message>
        <source>begins a loop in which %1 comes to point into another array</source>
        <translation>beginnt eine Schleife, in der %1 auf ein anderes Array umgesetzt wird</translation>
    </message>
    <message>
        <source> (%1 of %2 rows)</source>
        <translation> (%1 von %2 Zeilen)</translation>
    </message>
    <message>
        <source>A C++ source needs a C++ compiler, such as g++ or clang++.</source>
        <translation>Ein C++-Quelltext braucht einen C++-Compiler, etwa g++ oder clang++.</translation>
    </message>
    <message>
        <source>The work cannot be counted: %1.</source>
        <translation>Die Arbeit lässt sich nicht zählen: %1.</translation>
    </message>
    <message>
        <source>its clause &quot;%1&quot; would not be kept</source>
        <translation>die Klausel &quot;%1&quot; bliebe nicht erhalten</translation>
    </message>
    <message>
        <source>The source keeps arrays on the device, which may spare copies that are counted here. A variant that moves the loop keeps both copies up to date.</source>
        <translation>Der Quelltext hält Arrays auf dem Gerät, was hier gezählte Kopien ersparen kann. Eine Variante, die die Schleife verlagert, hält beide Kopien aktuell.</translation>
    </message>
    <message>
        <source>uses %1, of which each thread has its own</source>
        <translation>verwendet %1, wovon jeder Thread ein eigenes Exemplar hat</translation>
    </message>
    <message>
        <source>reaches memory through a pointer or an object that cannot be traced to an array; take a plain pointer before the loop</source>
        <translation>greift über einen Zeiger oder ein Objekt auf Speicher zu, ohne dass sich ein Array zuordnen lässt; legen Sie vor der Schleife einen einfachen Zeiger an</translation>
    </message>
    <message>
        <source>tests for a null pointer, whose elements would be copied in any case; test it before the loop</source>
        <translation>prüft einen Zeiger auf null, dessen Elemente in jedem Fall kopiert würden; prüfen Sie ihn vor der Schleife</translation>
    </message>
    <message>
        <source>The suite of %1 has no sizes for %2; leave those kernels out</source>
        <translation>Die Suite von %1 hat keine Größen für %2; lassen Sie diese Kernel weg</translation>
    </message>
    <message>
        <source>given</source>
        <translation>vorgegeben</translation>
    </message>
    <message>
        <source>The optimal plan takes %1, by costs that are %2.</source>
        <translation>Der optimale Plan braucht %1 (Kosten: %2).</translation>
    </message>
    <message>
        <source>The best plan found takes %1, by costs that are %2.</source>
        <translation>Der beste gefundene Plan braucht %1 (Kosten: %2).</translation>
    </message>
    <message>
        <source>None can take less than %1, a gap of %2.</source>
        <translation>Keiner kann unter %1 liegen, ein Abstand von %2.</translation>
    </message>
    <message>
        <source>Greedy takes %1 longer.</source>
        <translation>Greedy braucht %1 länger.</translation>
    </message>
    <message>
        <source>Greedy does as well.</source>
        <translation>Greedy ist ebenso gut.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Cheapest in</source>
        <translation>Günstigster in</translation>
    </message>
    <message>
        <source>%1 (%2), verified</source>
        <translation>%1 (%2), geprüft</translation>
    </message>
    <message>
        <source>hybrid (calls at once)</source>
        <translation>hybrid (Aufrufe zugleich)</translation>
    </message>
    <message>
        <source>optimal (best found)</source>
        <translation>optimal (bester Fund)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot;</source>
        <translation>Der Schritt &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 is a knob, and belongs in an implementation&apos;s &quot;config&quot;</source>
        <translation>%1 ist eine Stellgröße und gehört in &quot;config&quot; einer Implementierung</translation>
    </message>
    <message>
        <source>&quot;arrays&quot; must say which array its operand %1 is</source>
        <translation>&quot;arrays&quot; muss angeben, welches Array der Operand %1 ist</translation>
    </message>
    <message>
        <source>its operand %1 has %L2 bytes, and the array &quot;%3&quot; has %L4</source>
        <translation>der Operand %1 hat %L2 Bytes, das Array &quot;%3&quot; aber %L4</translation>
    </message>
    <message>
        <source>it cannot be divided by %1, which is not the first extent of its operand %2</source>
        <translation>er lässt sich nicht nach %1 teilen, da dies nicht die erste Dimension seines Operanden %2 ist</translation>
    </message>
    <message>
        <source>nothing gives the cost of %1. Name a project that has a study of it, or add --measure</source>
        <translation>die Kosten von %1 sind unbekannt. Nennen Sie ein Projekt mit einer Studie dazu, oder ergänzen Sie --measure</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; has no device: none has a cost for it, or conditions and pins rule out all that have</source>
        <translation>Der Schritt &quot;%1&quot; hat kein Gerät: Keines hat Kosten dafür, oder Bedingungen und Festlegungen schließen alle aus, die welche haben</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; fits no device: its arrays take %2</source>
        <translation>Der Schritt &quot;%1&quot; passt auf kein Gerät: Seine Arrays belegen %2</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; needs &quot;transfer_s&quot;, or else &quot;bytes&quot; and each device&apos;s &quot;link_bytes_per_s&quot;</source>
        <translation>Das Array &quot;%1&quot; braucht &quot;transfer_s&quot; oder aber &quot;bytes&quot; und &quot;link_bytes_per_s&quot; für jedes Gerät</translation>
    </message>
    <message>
        <source>%1, the first device, must have room for all arrays</source>
        <translation>%1, das erste Gerät, muss Platz für alle Arrays haben</translation>
    </message>
    <message>
        <source>The arrays that start or end on %1 do not fit there</source>
        <translation>Die Arrays, die auf %1 beginnen oder enden, passen dort nicht hin</translation>
    </message>
    <message>
        <source>The pipeline</source>
        <translation>Die Pipeline</translation>
    </message>
    <message>
        <source>it has over %1 arrays</source>
        <translation>sie hat über %1 Arrays</translation>
    </message>
    <message>
        <source>The pipeline has no call that is made</source>
        <translation>Die Pipeline hat keinen Aufruf, der ausgeführt wird</translation>
    </message>
    <message>
        <source>There is no step &quot;%1&quot; to pin. %2</source>
        <translation>Es gibt keinen Schritt &quot;%1&quot; zum Festlegen. %2</translation>
    </message>
    <message>
        <source>there is no key &quot;%1&quot;. %2</source>
        <translation>es gibt keinen Schlüssel &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in braces</source>
        <translation>&quot;%1&quot; muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets</source>
        <translation>&quot;%1&quot; muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 ist negativ</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 up</source>
        <translation>%1 muss eine Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>there is no device &quot;%1&quot;.</source>
        <translation>es gibt kein Gerät &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>there is no array &quot;%1&quot;.</source>
        <translation>es gibt kein Array &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>there is no parameter &quot;%1&quot;. %2</source>
        <translation>es gibt keinen Parameter &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>it needs from 1 to %1 devices, each with a name of its own</source>
        <translation>sie braucht 1 bis %1 Geräte, jedes mit eigenem Namen</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot;</source>
        <translation>Das Gerät &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot;</source>
        <translation>Das Array &quot;%1&quot;</translation>
    </message>
    <message>
        <source>its cost on %1</source>
        <translation>die Kostenangabe für %1</translation>
    </message>
    <message>
        <source>%1 must be in the order low, likely, high</source>
        <translation>%1 muss die Reihenfolge niedrig, wahrscheinlich, hoch haben</translation>
    </message>
    <message>
        <source>its implementation on %1 needs &quot;cost_s&quot;</source>
        <translation>die Implementierung auf %1 braucht &quot;cost_s&quot;</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The pipeline has over %L1 calls; use repeats</source>
        <translation>Die Pipeline hat über %L1 Aufrufe; verwenden Sie Wiederholungen</translation>
    </message>
    <message>
        <source>The first repeat</source>
        <translation>Die erste Wiederholung</translation>
    </message>
    <message>
        <source>The repeat after &quot;%1&quot;</source>
        <translation>Die Wiederholung nach &quot;%1&quot;</translation>
    </message>
    <message>
        <source>repeats must be whole numbers, at most %1 deep, with a product of at most %2</source>
        <translation>Wiederholungen müssen ganze Zahlen sein, höchstens %1 Ebenen tief, mit einem Produkt von höchstens %2</translation>
    </message>
    <message>
        <source>The runtime follows only plans that make one call at a time</source>
        <translation>Die Laufzeitumgebung folgt nur Plänen, die einen Aufruf nach dem anderen ausführen</translation>
    </message>
    <message>
        <source>The worker ended with %1. %2</source>
        <translation>Der Worker endete mit %1. %2</translation>
    </message>
    <message>
        <source>The plans did not end within %1; see --timeout</source>
        <translation>Die Pläne endeten nicht innerhalb von %1; siehe --timeout</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; names no kernel, so it cannot be run</source>
        <translation>Der Schritt &quot;%1&quot; nennt keinen Kernel und lässt sich daher nicht ausführen</translation>
    </message>
    <message>
        <source>%1 is no device of this machine, so nothing can be run on it</source>
        <translation>%1 ist kein Gerät dieses Rechners, daher lässt sich dort nichts ausführen</translation>
    </message>
    <message>
        <source>A run takes the CPU as its first device, and at most one GPU, with a memory of its own</source>
        <translation>Ein Lauf nutzt den Prozessor als erstes Gerät und höchstens eine GPU mit eigenem Speicher</translation>
    </message>
    <message>
        <source>There is no plan &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Plan &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>A repeat does not settle into a pattern within %1 times</source>
        <translation>Eine Wiederholung findet in %1 Durchläufen zu keinem festen Muster</translation>
    </message>
    <message>
        <source>a plan runs with all threads throughout</source>
        <translation>ein Plan läuft durchgehend mit allen Threads</translation>
    </message>
    <message>
        <source>%1 is a size, and belongs in &quot;sizes&quot;</source>
        <translation>%1 ist eine Größe und gehört in &quot;sizes&quot;</translation>
    </message>
    <message>
        <source>%1 is no device of this machine and no profile, and no step has a cost there. %2</source>
        <translation>%1 ist weder ein Gerät dieses Rechners noch ein Profil, und kein Schritt hat dort Kosten. %2</translation>
    </message>
    <message>
        <source>The array %1 has no &quot;bytes&quot;, so it takes no room in a memory that has a limit.</source>
        <translation>Das Array %1 hat keine Angabe &quot;bytes&quot; und belegt daher in einem begrenzten Speicher keinen Platz.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;: %2</source>
        <translation>in &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>its condition gives the word &quot;%1&quot;, and neither true nor false</source>
        <translation>die Bedingung ergibt das Wort &quot;%1&quot; und weder wahr noch falsch</translation>
    </message>
    <message>
        <source>a kernel&apos;s arrays go in &quot;arrays&quot;, and those of any other step in &quot;reads&quot; and &quot;writes&quot;</source>
        <translation>die Arrays eines Kernels gehören in &quot;arrays&quot;, die jedes anderen Schritts in &quot;reads&quot; und &quot;writes&quot;</translation>
    </message>
    <message>
        <source>No array of a kernel has an &quot;end&quot;, so a run would have no result to verify</source>
        <translation>Kein Array eines Kernels hat ein &quot;end&quot;, daher hätte ein Lauf kein Ergebnis zum Prüfen</translation>
    </message>
    <message>
        <source>start-up</source>
        <translation>Programmstart</translation>
    </message>
    <message>
        <source>computation</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>imbalance</source>
        <translation>Ungleichlast</translation>
    </message>
    <message>
        <source>region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>allocation</source>
        <translation>Allokation</translation>
    </message>
    <message>
        <source>link traffic</source>
        <translation>Link-Verkehr</translation>
    </message>
    <message>
        <source>other thread</source>
        <translation>anderer Thread</translation>
    </message>
    <message>
        <source>Measured: %1 (median of %2). The forecast is %3 below that.</source>
        <translation>Gemessen: %1 (Median aus %2). Die Prognose liegt %3 darunter.</translation>
    </message>
    <message>
        <source>Measured: %1 (median of %2). The forecast is %3 above that.</source>
        <translation>Gemessen: %1 (Median aus %2). Die Prognose liegt %3 darüber.</translation>
    </message>
    <message>
        <source>starting and ending</source>
        <translation>Start und Ende</translation>
    </message>
    <message>
        <source>waiting for other ranks</source>
        <translation>Warten auf andere Ränge</translation>
    </message>
    <message>
        <source>MPI calls</source>
        <translation>MPI-Aufrufe</translation>
    </message>
    <message>
        <source>the whole run</source>
        <translation>der ganze Lauf</translation>
    </message>
    <message>
        <source>%1: projected to take %2 (90% interval: %3 to %4).</source>
        <translation>%1: hochgerechnete Dauer %2 (90%-Intervall: %3 bis %4).</translation>
    </message>
    <message>
        <source>%1: predicted to take %2 (90% interval: %3 to %4).</source>
        <translation>%1: vorhergesagte Dauer %2 (90%-Intervall: %3 bis %4).</translation>
    </message>
    <message>
        <source>The largest part, %1, is %2.</source>
        <translation>Der größte Teil (%1): %2.</translation>
    </message>
    <message>
        <source>Held-out error on the longest runs: %1 (a plain power law: %2).</source>
        <translation>Fehler bei den zurückgehaltenen längsten Läufen: %1 (einfaches Potenzgesetz: %2).</translation>
    </message>
    <message>
        <source>There are too few runs to hold any out, so the interval is wide.</source>
        <translation>Es gibt zu wenige Läufe, um welche zurückzuhalten, daher ist das Intervall breit.</translation>
    </message>
    <message>
        <source>The power law gives %1.</source>
        <translation>Das Potenzgesetz ergibt %1.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Seconds each</source>
        <translation>Sekunden je Mal</translation>
    </message>
    <message>
        <source>Bytes each</source>
        <translation>Bytes je Mal</translation>
    </message>
    <message>
        <source>Runs if</source>
        <translation>Läuft, wenn</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>In kernels</source>
        <translation>In Kerneln</translation>
    </message>
    <message>
        <source>In MPI</source>
        <translation>In MPI</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>a check; predicted %1</source>
        <translation>Probelauf; vorhergesagt: %1</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wo die Zeit bleibt</translation>
    </message>
    <message>
        <source>Forecast against measured</source>
        <translation>Prognose gegen Messung</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>es ist leer</translation>
    </message>
    <message>
        <source>some of its pages are not in order</source>
        <translation>einige seiner Seiten sind fehlerhaft</translation>
    </message>
    <message>
        <source>The project %1 is damaged: %2. To save its trials, choose File &gt; Recover a damaged project, or run: breakeven recover PROJECT NEW</source>
        <translation>Das Projekt %1 ist beschädigt: %2. Um seine Versuche zu retten, wählen Sie Datei &gt; Beschädigtes Projekt retten, oder führen Sie aus: breakeven recover PROJEKT NEU</translation>
    </message>
    <message>
        <source>a value of the column %1 cannot be read</source>
        <translation>ein Wert der Spalte %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Trials recovered: %L1; traced runs: %L2.</source>
        <translation>Gerettete Versuche: %L1; aufgezeichnete Läufe: %L2.</translation>
    </message>
    <message>
        <source>There was no copy of this project, so what lay in its damaged parts is missing.</source>
        <translation>Von diesem Projekt gab es keine Kopie, daher fehlt, was in den beschädigten Teilen lag.</translation>
    </message>
    <message>
        <source>The copy of %1 gave %L2 of the trials; later ones are there if they could still be read.</source>
        <translation>Die Kopie vom %1 lieferte %L2 der Versuche; spätere sind enthalten, soweit sie noch lesbar waren.</translation>
    </message>
    <message>
        <source>Cannot recover %1: %2</source>
        <translation>%1 lässt sich nicht retten: %2</translation>
    </message>
    <message>
        <source>trial %1 is ok but has no time</source>
        <translation>Versuch %1 ist ok, hat aber keine Zeit</translation>
    </message>
    <message>
        <source>A traced run cannot be read</source>
        <translation>Ein aufgezeichneter Lauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>Earlier runs do not count, because this has changed since: %1.</source>
        <translation>Frühere Läufe zählen nicht, da sich seither Folgendes geändert hat: %1.</translation>
    </message>
    <message>
        <source>This has changed since the last trace, so trace again: %1.</source>
        <translation>Folgendes hat sich seit der letzten Aufzeichnung geändert, zeichnen Sie also erneut auf: %1.</translation>
    </message>
    <message>
        <source>Some runs failed, and are not learned from, such as %1.</source>
        <translation>Einige Läufe schlugen fehl und gehen nicht ins Modell ein, etwa %1.</translation>
    </message>
    <message>
        <source>The input %1 never varied: it was %2 in every run, so its effect is unknown. Trace at least three values of it.</source>
        <translation>Die Eingabe %1 variierte nie: Sie war in jedem Lauf %2, daher ist ihre Wirkung unbekannt. Zeichnen Sie mindestens drei Werte davon auf.</translation>
    </message>
    <message>
        <source>Too few runs: a forecast needs at least %1 different inputs, and has %2. Trace more values, best four of each input, as in --set n=10,15,20,30.</source>
        <translation>Zu wenige Läufe: Eine Prognose braucht mindestens %1 verschiedene Eingaben und hat %2. Zeichnen Sie mehr Werte auf, am besten vier je Eingabe, wie in --set n=10,15,20,30.</translation>
    </message>
    <message>
        <source>No run of %1 has ended well. Mend the command, and trace it again. The last: %2</source>
        <translation>Kein Lauf von %1 war erfolgreich. Korrigieren Sie den Befehl, und zeichnen Sie ihn erneut auf. Der letzte: %2</translation>
    </message>
    <message>
        <source>There is no input &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Eingabe &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>No run had %1. Trace that first.</source>
        <translation>Kein Lauf hatte %1. Zeichnen Sie das zuerst auf.</translation>
    </message>
    <message>
        <source>%1 takes one number, not &quot;%2&quot;</source>
        <translation>%1 erwartet eine einzelne Zahl, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 must be above zero, as it was in every run</source>
        <translation>%1 muss wie in jedem Lauf größer als null sein</translation>
    </message>
    <message>
        <source>%1 is the number of ranks, which is whole</source>
        <translation>%1 ist die Zahl der Ränge und muss ganzzahlig sein</translation>
    </message>
    <message>
        <source>%1 is too far from the traced runs to be forecast</source>
        <translation>%1 liegt für eine Prognose zu weit von den aufgezeichneten Läufen entfernt</translation>
    </message>
    <message>
        <source>Projected: no run had more than %1 ranks, and the network between nodes was never seen.</source>
        <translation>Hochgerechnet: Kein Lauf hatte mehr als %1 Ränge, und das Netz zwischen Knoten wurde nie beobachtet.</translation>
    </message>
    <message>
        <source>%1 had only two values, so its scaling is a guess. Trace a third.</source>
        <translation>%1 hatte nur zwei Werte, daher ist das Gesetz geraten. Zeichnen Sie einen dritten auf.</translation>
    </message>
    <message>
        <source>%1 ran at only one value of %2, so its growth is unknown. Trace more where it runs.</source>
        <translation>%1 lief nur bei einem Wert von %2, daher ist das Wachstum unbekannt. Zeichnen Sie mehr Werte auf, bei denen es läuft.</translation>
    </message>
    <message>
        <source>The traced views fit this CPU&apos;s cache, and the target&apos;s %1 do not, so it may well be slower. Trace a larger size for a few steps.</source>
        <translation>Die aufgezeichneten Views passen in den Cache dieses Prozessors, die %1 des Ziellaufs nicht; er kann also langsamer sein. Zeichnen Sie einige Schritte mit einem größeren Problem auf.</translation>
    </message>
    <message>
        <source>The tracer&apos;s file is damaged; the program may have written over its own memory</source>
        <translation>Die Datei des Tracers ist beschädigt; das Programm hat womöglich seinen eigenen Speicher überschrieben</translation>
    </message>
    <message>
        <source>at times</source>
        <translation>manchmal</translation>
    </message>
    <message>
        <source>Cannot put the tracer into %1</source>
        <translation>Der Tracer lässt sich nicht in %1 ablegen</translation>
    </message>
    <message>
        <source>A process left no trace. Is there room in %1?</source>
        <translation>Ein Prozess hinterließ keine Aufzeichnung. Ist in %1 genug Platz?</translation>
    </message>
    <message>
        <source>The program holds Kokkos, which never called the tracer, so no kernel was recorded. Build Kokkos with -DKokkos_ENABLE_LIBDL=ON, and make sure that the run uses it.</source>
        <translation>Das Programm enthält Kokkos, das den Tracer nie aufrief, daher wurde kein Kernel aufgezeichnet. Bauen Sie Kokkos mit -DKokkos_ENABLE_LIBDL=ON, und stellen Sie sicher, dass der Lauf es verwendet.</translation>
    </message>
    <message>
        <source>Neither Kokkos nor MPI was seen, so only the wall time was recorded.</source>
        <translation>Weder Kokkos noch MPI wurde erkannt, daher wurde nur die Laufzeit aufgezeichnet.</translation>
    </message>
    <message>
        <source>The program has another MPI than those that the tracer knows, so its calls were timed with no ranks and no bytes. To get those, build it with Open MPI, MPICH, or one that shares MPICH&apos;s binary interface, such as Intel&apos;s or Cray&apos;s.</source>
        <translation>Das Programm nutzt ein MPI, das der Tracer nicht kennt, daher wurden die Aufrufe ohne Ränge und Bytes gemessen. Um diese zu erhalten, bauen Sie es mit Open MPI, MPICH oder einem zu MPICH binärkompatiblen MPI, etwa von Intel oder Cray.</translation>
    </message>
    <message>
        <source>No rank called MPI through the tracer. Link MPI as a shared library, and let the ranks inherit LD_PRELOAD and BREAKEVEN_TRACE.</source>
        <translation>Kein Rang rief MPI über den Tracer auf. Linken Sie MPI als dynamische Bibliothek, und lassen Sie die Ränge LD_PRELOAD und BREAKEVEN_TRACE erben.</translation>
    </message>
    <message>
        <source>Only %1 of %2 ranks were traced. For other nodes, set TMPDIR to a folder that they share, and let them inherit LD_PRELOAD and BREAKEVEN_TRACE (mpirun -x).</source>
        <translation>Nur %1 von %2 Rängen wurden aufgezeichnet. Setzen Sie für andere Knoten TMPDIR auf einen gemeinsamen Ordner, und lassen Sie sie LD_PRELOAD und BREAKEVEN_TRACE erben (mpirun -x).</translation>
    </message>
    <message>
        <source>Each process took itself for the only rank. The program was built with another MPI than that of %1; start it with its own.</source>
        <translation>Jeder Prozess hielt sich für den einzigen Rang. Das Programm wurde mit einem anderen MPI als dem von %1 gebaut; starten Sie es mit seinem eigenen.</translation>
    </message>
    <message>
        <source>Other threads than the first ran kernels or called MPI. That is listed apart, and is in no skeleton.</source>
        <translation>Andere Threads als der erste führten Kernel aus oder riefen MPI auf. Das wird gesondert aufgeführt und fehlt im Skelett.</translation>
    </message>
    <message>
        <source>The program has more regions than the tracer holds; the last are summed as &quot;others&quot;.</source>
        <translation>Das Programm hat mehr Regionen, als der Tracer fasst; die letzten sind als &quot;others&quot; zusammengefasst.</translation>
    </message>
    <message>
        <source>There is no command to trace</source>
        <translation>Es gibt keinen Befehl zum Aufzeichnen</translation>
    </message>
    <message>
        <source>A trace takes at most %1 inputs</source>
        <translation>Eine Aufzeichnung erlaubt höchstens %1 Eingaben</translation>
    </message>
    <message>
        <source>The input %1 is given twice</source>
        <translation>Die Eingabe %1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>The command has no {%1}. Write it where the value goes.</source>
        <translation>Der Befehl enthält kein {%1}. Schreiben Sie es an die Stelle des Werts.</translation>
    </message>
    <message>
        <source>One of the values of %1 is empty</source>
        <translation>Einer der Werte von %1 ist leer</translation>
    </message>
    <message>
        <source>That would be more than %1 runs; give fewer values</source>
        <translation>Das wären mehr als %1 Läufe; geben Sie weniger Werte an</translation>
    </message>
    <message>
        <source>Nothing has been traced in this project. Run: breakeven trace PROJECT --set n=10,20,40 -- COMMAND {n}</source>
        <translation>In diesem Projekt wurde nichts aufgezeichnet. Führen Sie aus: breakeven trace PROJEKT --set n=10,20,40 -- BEFEHL {n}</translation>
    </message>
    <message>
        <source>Several commands were traced; choose one with --study: %1</source>
        <translation>Mehrere Befehle wurden aufgezeichnet; wählen Sie einen mit --study: %1</translation>
    </message>
    <message>
        <source>There is no trace &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Aufzeichnung &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>%1 is the trace of another command or folder; choose another name</source>
        <translation>%1 ist die Aufzeichnung eines anderen Befehls oder Ordners; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>%1 holds %2, which does not fit the operand&apos;s type</source>
        <translation>%1 enthält %2, was nicht in den Typ des Operanden passt</translation>
    </message>
    <message>
        <source>Run this study&apos;s code?</source>
        <translation>Code dieser Studie ausführen?</translation>
    </message>
    <message>
        <source>The study builds or runs the following, with all your rights on this machine and its clusters. Accept it only if you trust whoever wrote it.</source>
        <translation>Die Studie baut oder startet Folgendes, mit all Ihren Rechten auf diesem Rechner und seinen Clustern. Akzeptieren Sie es nur, wenn Sie dem Urheber vertrauen.</translation>
    </message>
    <message>
        <source>Accept and run</source>
        <translation>Akzeptieren und starten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a name: use up to 64 letters, digits, dots and dashes</source>
        <translation>„%1“ ist als Name nicht möglich: Verwenden Sie bis zu 64 Buchstaben, Ziffern, Punkte und Bindestriche</translation>
    </message>
    <message>
        <source>The file has %L1 columns or parameters, and at most %L2 can be read; each trial needs a row of its own</source>
        <translation>Die Datei hat %L1 Spalten oder Parameter, gelesen werden höchstens %L2; jeder Versuch braucht eine eigene Zeile</translation>
    </message>
    <message>
        <source>%1 lists more than %L2 values in all</source>
        <translation>%1 nennt insgesamt mehr als %L2 Werte</translation>
    </message>
    <message>
        <source>it has more cells than the header, for which line %1 was taken from among the first %2 rows</source>
        <translation>sie hat mehr Zellen als die Kopfzeile, für die aus den ersten %2 Zeilen die Zeile %1 gewählt wurde</translation>
    </message>
    <message>
        <source>The nest on line %1 has %2 loops whose bounds depend on each other, and at most %3 can be counted</source>
        <translation>Das Schleifennest in Zeile %1 hat %2 Schleifen, deren Grenzen voneinander abhängen; gezählt werden höchstens %3</translation>
    </message>
    <message>
        <source>the comma in its time, %1, could mark decimals or thousands; start the command with: env LC_ALL=C</source>
        <translation>das Komma in seiner Zeit, %1, kann Dezimalstellen oder Tausender abtrennen; beginnen Sie den Befehl mit: env LC_ALL=C</translation>
    </message>
    <message>
        <source>%1 could be one number or two; leave the comma out, or put a space after it</source>
        <translation>%1 kann eine Zahl sein oder zwei; lassen Sie das Komma weg oder setzen Sie ein Leerzeichen dahinter</translation>
    </message>
    <message>
        <source>The file was replaced after that copy was made, so only what both began with was taken from it.</source>
        <translation>Die Datei wurde nach dieser Kopie ersetzt; aus der Kopie stammt daher nur der gemeinsame Anfang.</translation>
    </message>
    <message>
        <source>Nothing in the file could be compared with the copy; check that these are its studies: %1.</source>
        <translation>Nichts in der Datei ließ sich mit der Kopie vergleichen; prüfen Sie, ob dies ihre Studien sind: %1.</translation>
    </message>
    <message>
        <source>The host&apos;s arrays are in pinned memory.</source>
        <translation>Die Arrays des Hosts liegen in gepinntem Speicher.</translation>
    </message>
    <message>
        <source>The host&apos;s arrays are in pageable memory.</source>
        <translation>Die Arrays des Hosts liegen in ungepinntem Speicher.</translation>
    </message>
    <message>
        <source>%1 pageable, %2 pinned</source>
        <translation>%1 ungepinnt, %2 gepinnt</translation>
    </message>
    <message>
        <source>New trials in %1 studies: %2, of which refused or failed: %3.</source>
        <translation>Neue Versuche in %1 Studien: %2, davon abgelehnt oder fehlgeschlagen: %3.</translation>
    </message>
    <message>
        <source>A self-test runs on this machine&apos;s devices. For another machine, make it a bundle.</source>
        <translation>Ein Selbsttest läuft auf den Geräten dieses Rechners. Für einen anderen Rechner erstellen Sie ein Bündel daraus.</translation>
    </message>
    <message>
        <source>The self-test ended without a report. A worker of an earlier version must be built again. %1</source>
        <translation>Der Selbsttest endete ohne Bericht. Ein Worker einer früheren Version muss neu gebaut werden. %1</translation>
    </message>
    <message>
        <source>There is no worker for %1 here. Give a Kokkos installation for it with --kokkos.</source>
        <translation>Für %1 gibt es hier keinen Worker. Geben Sie mit --kokkos eine Kokkos-Installation dafür an.</translation>
    </message>
    <message>
        <source>The worker for %1 has no kernels</source>
        <translation>Der Worker für %1 hat keine Kernel</translation>
    </message>
    <message>
        <source>%1 is a CPU that runs the device code through SYCL; its times say nothing of a GPU.</source>
        <translation>%1 ist eine CPU, die den Gerätecode über SYCL ausführt; ihre Zeiten sagen nichts über eine GPU aus.</translation>
    </message>
    <message>
        <source>%1 from pinned memory</source>
        <translation>%1 aus gepinntem Speicher</translation>
    </message>
    <message>
        <source>%1 from pageable memory</source>
        <translation>%1 aus ungepinntem Speicher</translation>
    </message>
    <message>
        <source>%1 has no transfers from pinned memory. Choose pageable, or measure it again.</source>
        <translation>%1 hat keine Transfers aus gepinntem Speicher. Wählen Sie ungepinnten, oder messen Sie erneut.</translation>
    </message>
    <message>
        <source>The worker for %1 was built without the kernel %2</source>
        <translation>Der Worker für %1 wurde ohne den Kernel %2 gebaut</translation>
    </message>
    <message>
        <source>it has none of CUDA, HIP and SYCL</source>
        <translation>es hat weder CUDA noch HIP noch SYCL</translation>
    </message>
    <message>
        <source>it has relocatable device code, which cannot be linked across plugins; install one with Kokkos_ENABLE_%1_RELOCATABLE_DEVICE_CODE=OFF</source>
        <translation>es hat verschiebbaren Gerätecode, der sich nicht über Plugins hinweg linken lässt; installieren Sie eines mit Kokkos_ENABLE_%1_RELOCATABLE_DEVICE_CODE=OFF</translation>
    </message>
    <message>
        <source>it is compiled as a CMake language, and kernels are compiled as C++; install one with Kokkos_ENABLE_COMPILE_AS_CMAKE_LANGUAGE=OFF</source>
        <translation>es wird als CMake-Sprache übersetzt, Kernel aber als C++; installieren Sie eines mit Kokkos_ENABLE_COMPILE_AS_CMAKE_LANGUAGE=OFF</translation>
    </message>
    <message>
        <source>The Kokkos in %1 cannot be used: %2</source>
        <translation>Das Kokkos in %1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>The worker for %1 cannot load its kernels; build it again. %2</source>
        <translation>Der Worker für %1 kann seine Kernel nicht laden; bauen Sie ihn neu. %2</translation>
    </message>
    <message>
        <source>Host memory is pageable or pinned, not &quot;%1&quot;</source>
        <translation>Host-Speicher ist pageable oder pinned, nicht „%1“</translation>
    </message>
    <message>
        <source>Within the costs&apos; intervals the best plan is the cheapest in %1 of cases.</source>
        <translation>Innerhalb der Kostenintervalle ist der beste Plan in %1 der Fälle am günstigsten.</translation>
    </message>
    <message>
        <source>Its report.txt says: %1.</source>
        <translation>In seiner report.txt steht: %1.</translation>
    </message>
    <message>
        <source>%1 was not measured: it has no config with the values and constraints given.</source>
        <translation>%1 wurde nicht gemessen: Es hat keine Konfiguration mit den angegebenen Werten und Bedingungen.</translation>
    </message>
    <message>
        <source>The two are level at about %1.</source>
        <translation>Beide liegen bei etwa %1 gleichauf.</translation>
    </message>
    <message>
        <source>With a copy in every call, offloading pays from about %1.</source>
        <translation>Mit einer Kopie bei jedem Aufruf lohnt sich die Auslagerung ab etwa %1.</translation>
    </message>
    <message>
        <source>With a copy in every call, offloading pays at no size up to %1.</source>
        <translation>Mit einer Kopie bei jedem Aufruf lohnt sich die Auslagerung bei keiner Größe bis %1.</translation>
    </message>
    <message>
        <source>%1 times as fast as the CPU</source>
        <translation>%1-mal so schnell wie die CPU</translation>
    </message>
    <message>
        <source>%1 times as slow as the CPU</source>
        <translation>%1-mal so langsam wie die CPU</translation>
    </message>
    <message>
        <source>Offload it as %1: %2 (%3).</source>
        <translation>Als %1 auslagern: %2 (%3).</translation>
    </message>
    <message>
        <source>Keep it on the CPU: %1 is %2 (%3).</source>
        <translation>Auf der CPU lassen: %1 ist %2 (%3).</translation>
    </message>
    <message>
        <source>Undecided: with its copies, %1 is %2 (%3).</source>
        <translation>Unentschieden: Mit den Kopien ist %1 %2 (%3).</translation>
    </message>
    <message>
        <source>It stands in a loop; if its arrays stay on the device, %1 takes %2, which is %3.</source>
        <translation>Sie steht in einer Schleife; bleiben ihre Arrays auf dem Gerät, braucht %1 %2 und ist damit %3.</translation>
    </message>
    <message>
        <source>Such a ratio may be off by a factor of %1.</source>
        <translation>Ein solches Verhältnis kann um den Faktor %1 abweichen.</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>verified, but %1</source>
        <translation>verifiziert, aber %1</translation>
    </message>
    <message>
        <source>Disturbed</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>%1, so it may be faster than this</source>
        <translation>%1; er kann also schneller sein</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>%1 failed its verification (%2)</source>
        <translation>%1 hat die Verifikation nicht bestanden (%2)</translation>
    </message>
    <message>
        <source>its iterations depend on each other: in another order, element %2 of %1 is %3 and not %4</source>
        <translation>die Iterationen hängen voneinander ab: In anderer Reihenfolge ist Element %2 von %1 %3 statt %4</translation>
    </message>
    <message>
        <source>The command needs the credential %1, which is never stored. Set that variable, or give the command again.</source>
        <translation>Der Befehl braucht die Zugangsdaten %1, die nie gespeichert werden. Setzen Sie diese Variable oder geben Sie den Befehl erneut an.</translation>
    </message>
    <message>
        <source>%1 is a project, which would be lost. Name another file.</source>
        <translation>%1 ist ein Projekt, das verloren ginge. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Other work disturbed the trials of %1. Resume the sweeps when the machine is quiet.</source>
        <translation>Andere Last hat die Versuche von %1 gestört. Setzen Sie die Messreihen fort, wenn die Maschine ruhig ist.</translation>
    </message>
    <message>
        <source>%1 cannot be timed, because %2. Try again when the machine is quiet.</source>
        <translation>%1 lässt sich nicht messen: %2. Versuchen Sie es erneut, wenn die Maschine ruhig ist.</translation>
    </message>
    <message>
        <source>%1 has no ok trial of its present code and setup, so nothing is tuned yet</source>
        <translation>%1 hat keinen erfolgreichen Versuch mit dem aktuellen Code und den aktuellen Einstellungen; noch ist nichts optimiert</translation>
    </message>
    <message>
        <source>The best config for %1 is not known, because other work disturbed its trials. Resume the sweep when the machine is quiet.</source>
        <translation>Die beste Konfiguration für %1 ist unbekannt, weil andere Last die Versuche gestört hat. Setzen Sie die Messreihe fort, wenn die Maschine ruhig ist.</translation>
    </message>
    <message>
        <source>a possible dependence at other values, in a source that keeps arrays on the device</source>
        <translation>eine mögliche Abhängigkeit bei anderen Werten, in einem Quelltext, der Arrays auf dem Gerät hält</translation>
    </message>
    <message>
        <source>a possible dependence, which turns on the value of %1; give -D %1=VALUE</source>
        <translation>eine mögliche Abhängigkeit, die vom Wert von %1 abhängt; geben Sie -D %1=VALUE an</translation>
    </message>
    <message>
        <source>Its iterations are known to be independent only where %1. The variants test what they need of that, and otherwise run the loop in sequence.</source>
        <translation>Die Iterationen sind nur dann sicher unabhängig, wenn %1 gilt. Die Varianten prüfen, was sie davon brauchen, und führen die Schleife sonst sequenziell aus.</translation>
    </message>
    <message>
        <source>%1 is left out at %2, where other work disturbed its trials.</source>
        <translation>%1 fehlt bei %2, wo andere Last die Versuche gestört hat.</translation>
    </message>
    <message>
        <source>Other work disturbed the trials on %1. Resume the sweep when the machine is quiet.</source>
        <translation>Andere Last hat die Versuche auf %1 gestört. Setzen Sie die Messreihe fort, wenn die Maschine ruhig ist.</translation>
    </message>
    <message>
        <source>Other work disturbed every trial. Resume the sweep when the machine is quiet.</source>
        <translation>Andere Last hat jeden Versuch gestört. Setzen Sie die Messreihe fort, wenn die Maschine ruhig ist.</translation>
    </message>
    <message>
        <source>left work in the background that did not end within %1; end that, or give a time pattern</source>
        <translation>hinterließ Arbeit im Hintergrund, die nicht binnen %1 endete; beenden Sie sie oder geben Sie ein Zeitmuster an</translation>
    </message>
    <message>
        <source>The project has no time of the present code of %1 on %2, so it is not used there.</source>
        <translation>Das Projekt hat keine Zeit des aktuellen Codes von %1 auf %2; dort wird er daher nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 could not be calibrated, because %2. Try again when it is quiet.</source>
        <translation>%1 ließ sich nicht kalibrieren: %2. Versuchen Sie es erneut, wenn Ruhe herrscht.</translation>
    </message>
    <message>
        <source>The file system of %1 has no file locks, which a project needs. Keep it in another folder, such as your home, or have the file system mounted with locks (on Lustre: flock).</source>
        <translation>Das Dateisystem von %1 hat keine Dateisperren, die ein Projekt braucht. Legen Sie es in einem anderen Ordner ab, etwa Ihrem Heimatverzeichnis, oder lassen Sie das Dateisystem mit Sperren einhängen (bei Lustre: flock).</translation>
    </message>
    <message>
        <source>%1 is being written on another host; try again</source>
        <translation>%1 wird gerade auf einem anderen Rechner geschrieben; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>No trial can be read from %1, and it has no backup that holds any</source>
        <translation>Aus %1 lässt sich kein Versuch lesen, und es gibt keine Sicherungskopie, die einen enthält</translation>
    </message>
    <message>
        <source>If that process has died, its lock lapses after three minutes.</source>
        <translation>Ist dieser Prozess abgestürzt, verfällt seine Sperre nach drei Minuten.</translation>
    </message>
    <message>
        <source>another process used its GPU</source>
        <translation>ein anderer Prozess nutzte die GPU</translation>
    </message>
    <message>
        <source>its CPU quota ran out</source>
        <translation>das CPU-Kontingent war erschöpft</translation>
    </message>
    <message>
        <source>the host took time from this virtual machine</source>
        <translation>der Host entzog dieser virtuellen Maschine Rechenzeit</translation>
    </message>
    <message>
        <source>other work ran on its cores</source>
        <translation>andere Last lief auf denselben Kernen</translation>
    </message>
    <message>
        <source>undecided, because other work disturbed %1 of its trials</source>
        <translation>unentschieden, weil andere Last %1 der Versuche gestört hat</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>waiting for the machine to be quiet</source>
        <translation>wartet, bis die Maschine ruhig ist</translation>
    </message>
    <message>
        <source>Earlier trials ran on other hardware, or with other cores, threads, GPUs or modules, so they are kept as another device&apos;s.</source>
        <translation>Frühere Versuche liefen auf anderer Hardware oder mit anderen Kernen, Threads, GPUs oder Modulen; sie werden daher als die eines anderen Geräts geführt.</translation>
    </message>
    <message>
        <source>The time budget ended before the running trial did. Resume with more time to measure it.</source>
        <translation>Das Zeitbudget endete vor dem laufenden Versuch. Setzen Sie mit mehr Zeit fort, um ihn zu messen.</translation>
    </message>
    <message>
        <source>Other work disturbed every run of some inputs, such as %1. Trace again when the machine is quiet.</source>
        <translation>Andere Last hat jeden Lauf einiger Eingaben gestört, etwa %1. Zeichnen Sie erneut auf, wenn die Maschine ruhig ist.</translation>
    </message>
    <message>
        <source>The runs cannot tell whether %1 costs %2 or %3. A run with %4 would.</source>
        <translation>Die Läufe lassen offen, ob %1 %2 oder %3 kostet. Ein Lauf mit %4 würde es entscheiden.</translation>
    </message>
    <message>
        <source>The region &quot;%1&quot; was never closed, so it is timed until the program&apos;s end.</source>
        <translation>Die Region „%1“ wurde nie geschlossen und wird daher bis zum Programmende gemessen.</translation>
    </message>
    <message>
        <source>A region was closed before any had been opened.</source>
        <translation>Eine Region wurde geschlossen, bevor eine geöffnet war.</translation>
    </message>
    <message>
        <source>After the region &quot;%1&quot;, one more was closed than had been opened, so regions may have ended too early.</source>
        <translation>Nach der Region „%1“ wurde eine mehr geschlossen als geöffnet; Regionen können daher zu früh geendet haben.</translation>
    </message>
    <message>
        <source>The run with %1 stayed disturbed: %2.</source>
        <translation>Der Lauf mit %1 blieb gestört: %2.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, from line %2; save it as UTF-8</source>
        <translation>%1 ist ab Zeile %2 kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>%1 is not JSON, on line %2: %3</source>
        <translation>%1 ist kein JSON, in Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 has the key %2 twice</source>
        <translation>%1 enthält den Schlüssel %2 zweimal</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 in the column %2 could be a fraction or thousands. Write it without grouping or with a fourth decimal, or import it with --decimal-mark point or comma</source>
        <translation>%1 in der Spalte %2 kann ein Bruch sein oder Tausender bedeuten. Schreiben Sie die Zahl ohne Gruppierung oder mit einer vierten Nachkommastelle, oder importieren Sie mit --decimal-mark point oder comma</translation>
    </message>
    <message>
        <source>%1 has no header line in its first %2 rows: a line of names above rows of numbers, with commas, semicolons, tabs, bars or spaces between them</source>
        <translation>%1 hat in den ersten %2 Zeilen keine Kopfzeile: eine Zeile mit Namen über Zeilen mit Zahlen, getrennt durch Kommas, Semikolons, Tabulatoren, senkrechte Striche oder Leerzeichen</translation>
    </message>
    <message>
        <source>two columns are named %1; rename one, or delete it</source>
        <translation>zwei Spalten heißen %1; benennen Sie eine um oder löschen Sie sie</translation>
    </message>
    <message>
        <source>it is not clear which columns these units are for; write - for the others</source>
        <translation>es ist unklar, zu welchen Spalten diese Einheiten gehören; schreiben Sie - für die übrigen</translation>
    </message>
    <message>
        <source>it has fewer cells than the header; write - for one that is empty</source>
        <translation>sie hat weniger Zellen als die Kopfzeile; schreiben Sie - für eine leere</translation>
    </message>
    <message>
        <source>a second table begins here; import one at a time</source>
        <translation>hier beginnt eine zweite Tabelle; importieren Sie jede für sich</translation>
    </message>
    <message>
        <source>BabelStream&apos;s results</source>
        <translation>Ergebnisse von BabelStream</translation>
    </message>
    <message>
        <source>The times are its averages, whereas its bandwidth is that of the fastest call.</source>
        <translation>Die Zeiten sind seine Mittelwerte; seine Bandbreite ist dagegen die des schnellsten Aufrufs.</translation>
    </message>
    <message>
        <source>The times are its averages, to 10 µs; with --csv it gives more digits.</source>
        <translation>Die Zeiten sind seine Mittelwerte, auf 10 µs genau; mit --csv gibt es mehr Stellen aus.</translation>
    </message>
    <message>
        <source>Google Benchmark&apos;s results</source>
        <translation>Ergebnisse von Google Benchmark</translation>
    </message>
    <message>
        <source>summaries</source>
        <translation>Zusammenfassungen</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no unit of time</source>
        <translation>„%1“ ist keine Zeiteinheit</translation>
    </message>
    <message>
        <source>the console rounded its time to 0; import the JSON</source>
        <translation>die Konsole hat die Zeit auf 0 gerundet; importieren Sie das JSON</translation>
    </message>
    <message>
        <source>hyperfine&apos;s results</source>
        <translation>Ergebnisse von hyperfine</translation>
    </message>
    <message>
        <source>a signal ended it</source>
        <translation>ein Signal hat es beendet</translation>
    </message>
    <message>
        <source>it exited with %1</source>
        <translation>es endete mit %1</translation>
    </message>
    <message>
        <source>Only its JSON says whether a run failed.</source>
        <translation>Nur sein JSON sagt, ob ein Lauf fehlschlug.</translation>
    </message>
    <message>
        <source>%1 has the header of this format, and no times: %2</source>
        <translation>%1 hat die Kopfzeile dieses Formats, aber keine Zeiten: %2</translation>
    </message>
    <message>
        <source>%1 holds several kernels. Import it, and choose one of its studies with --study</source>
        <translation>%1 enthält mehrere Kernel. Importieren Sie die Datei und wählen Sie mit --study eine ihrer Studien</translation>
    </message>
    <message>
        <source>Kernels, each with a study: %L1.</source>
        <translation>Kernel, jeder mit einer Studie: %L1.</translation>
    </message>
    <message>
        <source>%1 is a space, with no results; give it with --space</source>
        <translation>%1 ist ein Raum ohne Ergebnisse; geben Sie ihn mit --space an</translation>
    </message>
    <message>
        <source>it has no results of Google Benchmark, nvbench, hyperfine, Kernel Tuner or KTT, and is neither T1 nor T4</source>
        <translation>sie enthält keine Ergebnisse von Google Benchmark, nvbench, hyperfine, Kernel Tuner oder KTT und ist weder T1 noch T4</translation>
    </message>
    <message>
        <source>it has the key &quot;%1&quot; twice in one object</source>
        <translation>sie enthält den Schlüssel „%1“ zweimal in einem Objekt</translation>
    </message>
    <message>
        <source>The time of %1 is %2 times below all its neighbours&apos;; check its unit, and that the kernel ran.</source>
        <translation>Die Zeit von %1 liegt um den Faktor %2 unter denen aller Nachbarn; prüfen Sie die Einheit und ob der Kernel lief.</translation>
    </message>
    <message>
        <source>The repeats of a config take from %1 to %2 (%3); does the file lack what tells them apart?</source>
        <translation>Die Wiederholungen einer Konfiguration dauern %1 bis %2 (%3); fehlt der Datei, was sie unterscheidet?</translation>
    </message>
    <message>
        <source>Its time is over %1 times below all its neighbours&apos;</source>
        <translation>Seine Zeit liegt um mehr als den Faktor %1 unter denen aller Nachbarn</translation>
    </message>
    <message>
        <source>nvbench&apos;s results</source>
        <translation>Ergebnisse von nvbench</translation>
    </message>
    <message>
        <source>it was skipped</source>
        <translation>er wurde übersprungen</translation>
    </message>
    <message>
        <source>In the column %1, K is 1,024 and M is 1,048,576.</source>
        <translation>In der Spalte %1 ist K 1.024 und M 1.048.576.</translation>
    </message>
    <message>
        <source>calls of the API</source>
        <translation>API-Aufrufe</translation>
    </message>
    <message>
        <source>copies and fills, which belong to no one kernel</source>
        <translation>Kopien und Füllungen, die zu keinem einzelnen Kernel gehören</translation>
    </message>
    <message>
        <source>its timestamp &quot;%1&quot; is no whole number; a spreadsheet may have rounded it</source>
        <translation>der Zeitstempel „%1“ ist keine ganze Zahl; eine Tabellenkalkulation hat ihn vielleicht gerundet</translation>
    </message>
    <message>
        <source>A profile by %1</source>
        <translation>Ein Profil von %1</translation>
    </message>
    <message>
        <source>%1 has no durations. Profile with --metrics gpu__time_duration.sum, or with the section SpeedOfLight.</source>
        <translation>%1 enthält keine Dauern. Messen Sie mit --metrics gpu__time_duration.sum oder mit dem Abschnitt SpeedOfLight.</translation>
    </message>
    <message>
        <source>It has no report of kernels, so these are times of calls or ranges on the CPU.</source>
        <translation>Es enthält keinen Bericht über Kernel; dies sind daher Zeiten von Aufrufen oder Bereichen auf der CPU.</translation>
    </message>
    <message>
        <source>%1 has no durations. Run rocprof with --timestamp on, or with --stats.</source>
        <translation>%1 enthält keine Dauern. Starten Sie rocprof mit --timestamp on oder mit --stats.</translation>
    </message>
    <message>
        <source>Each time is that of all the repetitions of one pass. Its file of kernel run data also has sizes and checksums.</source>
        <translation>Jede Zeit ist die aller Wiederholungen eines Durchgangs. Seine Datei mit den Laufdaten der Kernel enthält auch Größen und Prüfsummen.</translation>
    </message>
    <message>
        <source>RAJAPerf&apos;s results</source>
        <translation>Ergebnisse von RAJAPerf</translation>
    </message>
    <message>
        <source>%1 is a report of RAJAPerf that holds no times. Import its timing report, or its kernel run data.</source>
        <translation>%1 ist ein Bericht von RAJAPerf ohne Zeiten. Importieren Sie seinen Zeitbericht oder die Laufdaten der Kernel.</translation>
    </message>
    <message>
        <source>The size %1 was taken to be %2.</source>
        <translation>Die Größe %1 wurde als %2 verstanden.</translation>
    </message>
    <message>
        <source>The sizes %1 and %2 have other names and other values, so the devices cannot be compared along them.</source>
        <translation>Die Größen %1 und %2 haben andere Namen und andere Werte; die Geräte lassen sich daher nicht an ihnen vergleichen.</translation>
    </message>
    <message>
        <source>The kernel %1 was taken to be %2.</source>
        <translation>Der Kernel %1 wurde als %2 verstanden.</translation>
    </message>
    <message>
        <source>The files have no kernel of the same name, so nothing pairs their times. Import each by itself, or keep one kernel in each.</source>
        <translation>Die Dateien haben keinen gleichnamigen Kernel, daher lassen sich ihre Zeiten nicht zuordnen. Importieren Sie jede für sich oder lassen Sie in jeder nur einen Kernel.</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Each column of times is a device.</source>
        <translation>Jede Spalte mit Zeiten ist ein Gerät.</translation>
    </message>
    <message>
        <source>%1 has no unit, whereas other rows do; give one with --unit</source>
        <translation>%1 hat anders als andere Zeilen keine Einheit; geben Sie eine mit --unit an</translation>
    </message>
    <message>
        <source>there are over %L1 kernels, and each would be a study; export fewer</source>
        <translation>es gibt über %L1 Kernel, und jeder würde eine Studie; exportieren Sie weniger</translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;. %3</source>
        <translation>%1 hat keinen Parameter „%2“. %3</translation>
    </message>
    <message>
        <source>Sizes: %1.</source>
        <translation>Größen: %1.</translation>
    </message>
    <message>
        <source>Knobs: %1.</source>
        <translation>Stellgrößen: %1.</translation>
    </message>
    <message>
        <source>Rows that repeat a config, and became further samples of its trial: %L1.</source>
        <translation>Zeilen, die eine Konfiguration wiederholen und weitere Messwerte ihres Versuchs wurden: %L1.</translation>
    </message>
    <message>
        <source>Rows left out as %1: %L2.</source>
        <translation>Als %1 ausgelassene Zeilen: %L2.</translation>
    </message>
    <message>
        <source>it has more cells than the header, as when a name holds a comma; the tool&apos;s JSON has no such fault</source>
        <translation>sie hat mehr Zellen als die Kopfzeile, etwa weil ein Name ein Komma enthält; das JSON des Werkzeugs hat diesen Mangel nicht</translation>
    </message>
    <message>
        <source>the column %1 has no unit of time</source>
        <translation>die Spalte %1 hat keine Zeiteinheit</translation>
    </message>
    <message>
        <source>Empty cells of %1 were filled from above, as merged cells.</source>
        <translation>Leere Zellen von %1 wurden wie verbundene Zellen von oben aufgefüllt.</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>other metrics</source>
        <translation>andere Messgrößen</translation>
    </message>
    <message>
        <source>it has a parameter that is neither a number nor a word</source>
        <translation>er hat einen Parameter, der weder Zahl noch Wort ist</translation>
    </message>
    <message>
        <source>its list of benchmarks is empty</source>
        <translation>ihre Liste der Benchmarks ist leer</translation>
    </message>
    <message>
        <source>its cache has no tune_params_keys</source>
        <translation>ihr Cache hat keine tune_params_keys</translation>
    </message>
    <message>
        <source>undecided without repeats: %1 of the time of %2</source>
        <translation>ohne Wiederholungen unentschieden: %1 der Zeit von %2</translation>
    </message>
    <message>
        <source>A value of %1 looks like a credential, and values are stored with the results. Write it into the command or set it in the environment, where it is masked.</source>
        <translation>Ein Wert von %1 sieht nach Zugangsdaten aus, und Werte werden mit den Ergebnissen gespeichert. Schreiben Sie ihn in den Befehl oder setzen Sie ihn in der Umgebung, wo er maskiert wird.</translation>
    </message>
    <message>
        <source>%1 is nvbench&apos;s report in Markdown. Import what --json or --csv writes.</source>
        <translation>%1 ist der Markdown-Bericht von nvbench. Importieren Sie, was --json oder --csv schreibt.</translation>
    </message>
    <message>
        <source>Trials are exported as .csv or .json</source>
        <translation>Versuche werden als .csv oder .json exportiert</translation>
    </message>
    <message>
        <source>%1 has no trials of its present code.</source>
        <translation>%1 hat keine Versuche mit dem aktuellen Code.</translation>
    </message>
    <message>
        <source>A cache holds one size and device, here %1. For another, give one of its trials with --trial.</source>
        <translation>Ein Cache enthält eine Größe und ein Gerät, hier %1. Für andere geben Sie mit --trial einen ihrer Versuche an.</translation>
    </message>
    <message>
        <source>A model is exported as .pt (TorchScript), .onnx or .hpp</source>
        <translation>Ein Modell wird als .pt (TorchScript), .onnx oder .hpp exportiert</translation>
    </message>
    <message>
        <source>The tuned values are exported as .hpp, .json or .cmake</source>
        <translation>Die optimierten Werte werden als .hpp, .json oder .cmake exportiert</translation>
    </message>
    <message>
        <source>--%1 is one of %2</source>
        <translation>--%1 ist eines von %2</translation>
    </message>
    <message>
        <source>replaying</source>
        <translation>Wiedergabe läuft</translation>
    </message>
    <message>
        <source>A plot&apos;s width in millimetres (default %1).</source>
        <translation>Breite eines Diagramms in Millimetern (Standard: %1).</translation>
    </message>
    <message>
        <source>A plot&apos;s font size in points (default %1).</source>
        <translation>Schriftgröße eines Diagramms in Punkt (Standard: %1).</translation>
    </message>
    <message>
        <source>Leaves a plot&apos;s title out.</source>
        <translation>Lässt den Titel eines Diagramms weg.</translation>
    </message>
    <message>
        <source>Draws a plot on a dark background.</source>
        <translation>Zeichnet ein Diagramm auf dunklem Hintergrund.</translation>
    </message>
    <message>
        <source>For accuracy: kernel (the default), transfer or total.</source>
        <translation>Für accuracy: kernel (Standard), transfer oder total.</translation>
    </message>
    <message>
        <source>For samples, the trial; otherwise any trial of the size and device to show.</source>
        <translation>Für samples der Versuch; sonst ein beliebiger Versuch mit der gewünschten Größe und dem gewünschten Gerät.</translation>
    </message>
    <message>
        <source>For convergence: the trial to compare with, in place of the default.</source>
        <translation>Für convergence: der Versuch, mit dem statt des Standards verglichen wird.</translation>
    </message>
    <message>
        <source>For roofline and variants: the device.</source>
        <translation>Für roofline und variants: das Gerät.</translation>
    </message>
    <message>
        <source>For parts: the size (default: the one nearest to the break-even).</source>
        <translation>Für parts: die Größe (Standard: die dem Break-even nächste).</translation>
    </message>
    <message>
        <source>For heatmap, slice, residuals and growth: the parameter along the bottom.</source>
        <translation>Für heatmap, slice, residuals und growth: der Parameter der unteren Achse.</translation>
    </message>
    <message>
        <source>For heatmap: the other parameter.</source>
        <translation>Für heatmap: der andere Parameter.</translation>
    </message>
    <message>
        <source>For heatmap: measured (the default), predicted or uncertainty.</source>
        <translation>Für heatmap: measured (Standard), predicted oder uncertainty.</translation>
    </message>
    <message>
        <source>For parallel: keeps the trials with these values; may be repeated.</source>
        <translation>Für parallel: behält die Versuche mit diesen Werten; mehrfach möglich.</translation>
    </message>
    <message>
        <source>For replay: the trials of each search (default %1).</source>
        <translation>Für replay: Versuche je Suche (Standard: %1).</translation>
    </message>
    <message>
        <source>For replay: how many searches of each strategy (default %1).</source>
        <translation>Für replay: Suchen je Strategie (Standard: %1).</translation>
    </message>
    <message>
        <source>For replay: another study to start from; may be repeated.</source>
        <translation>Für replay: eine andere Studie als Ausgangspunkt; mehrfach möglich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is nothing that can be exported. %2</source>
        <translation>&quot;%1&quot; lässt sich nicht exportieren. %2</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>Die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>no trial has succeeded</source>
        <translation>kein Versuch war erfolgreich</translation>
    </message>
    <message>
        <source>The best configs</source>
        <translation>Die besten Konfigurationen</translation>
    </message>
    <message>
        <source>Trials: %1; %2.</source>
        <translation>Versuche: %1; %2.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>The machine</source>
        <translation>Der Rechner</translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation>Zum Reproduzieren</translation>
    </message>
    <message>
        <source>These times were imported, so Breakeven cannot measure them again.</source>
        <translation>Diese Zeiten wurden importiert, daher kann Breakeven sie nicht erneut messen.</translation>
    </message>
    <message>
        <source>The best config alone:</source>
        <translation>Nur die beste Konfiguration:</translation>
    </message>
    <message>
        <source>A report is exported as .html or .pdf</source>
        <translation>Ein Bericht wird als .html oder .pdf exportiert</translation>
    </message>
    <message>
        <source>%1 has no trials of its present code and setup.</source>
        <translation>%1 hat keine Versuche mit dem aktuellen Code und den aktuellen Einstellungen.</translation>
    </message>
    <message>
        <source>Made by Breakeven %1.</source>
        <translation>Erstellt mit Breakeven %1.</translation>
    </message>
    <message>
        <source>Mend the pipeline&apos;s text first</source>
        <translation>Korrigieren Sie zuerst den Text der Pipeline</translation>
    </message>
    <message>
        <source>The pipeline does not end with a repeat</source>
        <translation>Die Pipeline endet nicht mit einer Wiederholung</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Profil &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>--line takes the numbers of lines, not &quot;%1&quot;</source>
        <translation>--line erwartet Zeilennummern, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>There is no variant &quot;%1&quot;</source>
        <translation>Es gibt keine Variante &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Reads the loops of a C or C++ file, and says whether and how to offload each.</source>
        <translation>Liest die Schleifen einer C- oder C++-Datei und sagt für jede, ob und wie sie auszulagern ist.</translation>
    </message>
    <message>
        <source>A macro, the value of a variable, or the answer to a question.</source>
        <translation>Ein Makro, der Wert einer Variablen oder die Antwort auf eine Frage.</translation>
    </message>
    <message>
        <source>A folder of headers.</source>
        <translation>Ein Ordner mit Headern.</translation>
    </message>
    <message>
        <source>The loops that begin on these lines (default: those marked for OpenMP).</source>
        <translation>Die Schleifen, die in diesen Zeilen beginnen (Standard: die für OpenMP markierten).</translation>
    </message>
    <message>
        <source>Your word that different pointers never overlap.</source>
        <translation>Ihre Zusicherung, dass verschiedene Zeiger nie überlappen.</translation>
    </message>
    <message>
        <source>Predicts from this project&apos;s times of loops, and keeps the advice and what --measure finds.</source>
        <translation>Sagt aus den Schleifenzeiten dieses Projekts vorher und speichert dort den Rat und was --measure findet.</translation>
    </message>
    <message>
        <source>A profile, or a device of the project (default: its first, or else %1).</source>
        <translation>Ein Profil oder ein Gerät des Projekts (Standard: das erste, sonst %1).</translation>
    </message>
    <message>
        <source>Measures only these.</source>
        <translation>Misst nur diese.</translation>
    </message>
    <message>
        <source>Builds the cpu variant (default: GCC).</source>
        <translation>Baut die Variante cpu (Standard: GCC).</translation>
    </message>
    <message>
        <source>Builds the others, with the flags that name its target (default: GCC, for an NVIDIA GPU).</source>
        <translation>Baut die übrigen, mit den Flags, die das Ziel nennen (Standard: GCC, für eine NVIDIA-GPU).</translation>
    </message>
    <message>
        <source>For both, after -O3 -march=native -fopenmp.</source>
        <translation>Für beide, nach -O3 -march=native -fopenmp.</translation>
    </message>
    <message>
        <source>Trains the model of `advise` on generated loops, and tests it on held-out ones.</source>
        <translation>Trainiert das Modell von `advise` mit erzeugten Schleifen und testet es an zurückgehaltenen.</translation>
    </message>
    <message>
        <source>First measures so many more loops on this machine; %1 is a good start.</source>
        <translation>Misst zuerst so viele weitere Schleifen auf diesem Rechner; %1 ist ein guter Anfang.</translation>
    </message>
    <message>
        <source>Of the loops and the folds (default 1).</source>
        <translation>Für die Schleifen und die Folds (Standard: 1).</translation>
    </message>
    <message>
        <source>Tests only these devices&apos; models.</source>
        <translation>Testet nur die Modelle dieser Geräte.</translation>
    </message>
    <message>
        <source>Measuring generated loops</source>
        <translation>Erzeugte Schleifen werden gemessen</translation>
    </message>
    <message>
        <source>The project has no such times of loops. Give --generate, or import a table that has a column &quot;variant&quot; and these: %1</source>
        <translation>Das Projekt hat keine solchen Schleifenzeiten. Geben Sie --generate an, oder importieren Sie eine Tabelle mit einer Spalte &quot;variant&quot; und diesen: %1</translation>
    </message>
    <message>
        <source>Builds a kernel of your own, and shows the compiler&apos;s errors.</source>
        <translation>Baut einen eigenen Kernel und zeigt die Fehler des Compilers.</translation>
    </message>
    <message>
        <source>A device to build it for (default openmp); may be repeated.</source>
        <translation>Ein Gerät, für das gebaut wird (Standard: openmp); mehrfach möglich.</translation>
    </message>
    <message>
        <source>The kernel, where the folder has several.</source>
        <translation>Der Kernel, falls der Ordner mehrere hat.</translation>
    </message>
    <message>
        <source>A compile-time knob, which takes its first value.</source>
        <translation>Eine Stellgröße zur Kompilierzeit, die ihren ersten Wert erhält.</translation>
    </message>
    <message>
        <source>Builds the worker and the kernels for a GPU. With no option, lists the builds and your Kokkos installations.</source>
        <translation>Baut den Worker und die Kernel für eine GPU. Ohne Option werden die Builds und Ihre Kokkos-Installationen aufgelistet.</translation>
    </message>
    <message>
        <source>A Kokkos installation with CUDA, HIP or SYCL.</source>
        <translation>Eine Kokkos-Installation mit CUDA, HIP oder SYCL.</translation>
    </message>
    <message>
        <source>An environment module to load for the build.</source>
        <translation>Ein Umgebungsmodul, das für den Build geladen wird.</translation>
    </message>
    <message>
        <source>The build&apos;s name (default: its back end and architecture).</source>
        <translation>Name des Builds (Standard: Backend und Architektur).</translation>
    </message>
    <message>
        <source>It is for another machine&apos;s GPU, so those here need not fit.</source>
        <translation>Er ist für die GPU eines anderen Rechners; die hiesigen müssen nicht passen.</translation>
    </message>
    <message>
        <source>Removes a build.</source>
        <translation>Entfernt einen Build.</translation>
    </message>
    <message>
        <source>Building the worker and the kernels, which takes minutes</source>
        <translation>Worker und Kernel werden gebaut; das dauert einige Minuten</translation>
    </message>
    <message>
        <source>Makes a folder that measures a study on a machine with no Breakeven; import takes the results back.</source>
        <translation>Erstellt einen Ordner, der eine Studie auf einem Rechner ohne Breakeven misst; import holt die Ergebnisse zurück.</translation>
    </message>
    <message>
        <source>Leaves the binaries out, so that it is built there.</source>
        <translation>Lässt die Binärdateien weg, sodass dort gebaut wird.</translation>
    </message>
    <message>
        <source>What to call that machine (default %1).</source>
        <translation>Name für jenen Rechner (Standard: %1).</translation>
    </message>
    <message>
        <source>The GPU build to put in, where there are several.</source>
        <translation>Der beizulegende GPU-Build, falls es mehrere gibt.</translation>
    </message>
    <message>
        <source>Measures devices&apos; bandwidths, peak arithmetic and latencies.</source>
        <translation>Misst Bandbreiten, Spitzenrechenleistung und Latenzen von Geräten.</translation>
    </message>
    <message>
        <source>A device (default: all of this machine&apos;s); may be repeated.</source>
        <translation>Ein Gerät (Standard: alle dieses Rechners); mehrfach möglich.</translation>
    </message>
    <message>
        <source>Also writes the device&apos;s profile to this file, to share.</source>
        <translation>Schreibt das Geräteprofil zum Weitergeben auch in diese Datei.</translation>
    </message>
    <message>
        <source>A profile is of one device; give --device once</source>
        <translation>Ein Profil gilt für ein Gerät; geben Sie --device einmal an</translation>
    </message>
    <message>
        <source>Calibrating %1</source>
        <translation>%1 wird kalibriert</translation>
    </message>
    <message>
        <source>Adds, changes or shows a machine behind SSH or Slurm; its devices are NAME/openmp and so on.</source>
        <translation>Fügt einen Rechner hinter SSH oder Slurm hinzu, ändert oder zeigt ihn; seine Geräte heißen NAME/openmp usw.</translation>
    </message>
    <message>
        <source>Its work goes through Slurm.</source>
        <translation>Die Arbeit läuft über Slurm.</translation>
    </message>
    <message>
        <source>Its work runs on the host itself.</source>
        <translation>Die Arbeit läuft auf dem Host selbst.</translation>
    </message>
    <message>
        <source>Asks for a node of its own.</source>
        <translation>Fordert einen eigenen Knoten an.</translation>
    </message>
    <message>
        <source>Shares the node.</source>
        <translation>Teilt den Knoten mit anderen.</translation>
    </message>
    <message>
        <source>Connects, builds the worker there, and lists its devices.</source>
        <translation>Verbindet, baut dort den Worker und listet die Geräte auf.</translation>
    </message>
    <message>
        <source>Forgets the cluster. Nothing there is deleted.</source>
        <translation>Vergisst den Cluster. Dort wird nichts gelöscht.</translation>
    </message>
    <message>
        <source>Shows the state of queued jobs, and collects their results.</source>
        <translation>Zeigt den Zustand eingereihter Jobs und holt ihre Ergebnisse ab.</translation>
    </message>
    <message>
        <source>Goes on until they have ended.</source>
        <translation>Läuft weiter, bis sie beendet sind.</translation>
    </message>
    <message>
        <source>Ends them, and keeps what they measured.</source>
        <translation>Beendet sie und behält, was sie gemessen haben.</translation>
    </message>
    <message>
        <source>--stored and --measure exclude each other</source>
        <translation>--stored und --measure schließen einander aus</translation>
    </message>
    <message>
        <source>Compares two studies or builds, and exits with 3 if the second is slower.</source>
        <translation>Vergleicht zwei Studien oder Builds und endet mit 3, wenn die zweite langsamer ist.</translation>
    </message>
    <message>
        <source>Given twice: the study to compare with, then the one to judge.</source>
        <translation>Zweimal anzugeben: die Vergleichsbasis, dann die zu beurteilende Studie.</translation>
    </message>
    <message>
        <source>A smaller change counts as a tie (default %1).</source>
        <translation>Eine kleinere Änderung gilt als Gleichstand (Standard: %1).</translation>
    </message>
    <message>
        <source>Measures both in turn, or fails; by default that is done for two builds that can both run.</source>
        <translation>Misst beide abwechselnd oder schlägt fehl; bei zwei lauffähigen Builds ist das Standard.</translation>
    </message>
    <message>
        <source>Uses the stored trials, and runs nothing.</source>
        <translation>Verwendet die gespeicherten Versuche und führt nichts aus.</translation>
    </message>
    <message>
        <source>The rounds to measure (default: from 10 to 80, until it is clear).</source>
        <translation>Die zu messenden Runden (Standard: 10 bis 80, bis es eindeutig ist).</translation>
    </message>
    <message>
        <source>Give --study twice: first the one to compare with, then the one to judge</source>
        <translation>Geben Sie --study zweimal an: erst die Vergleichsbasis, dann die zu beurteilende Studie</translation>
    </message>
    <message>
        <source>Predicts the wall time of a traced program at other inputs, and where it goes.</source>
        <translation>Sagt die Laufzeit eines aufgezeichneten Programms bei anderen Eingaben vorher, und worauf sie entfällt.</translation>
    </message>
    <message>
        <source>An input of the target run (default: as in the longest run).</source>
        <translation>Eine Eingabe des Ziellaufs (Standard: wie im längsten Lauf).</translation>
    </message>
    <message>
        <source>Shows the formulas of every region.</source>
        <translation>Zeigt die Formeln jeder Region.</translation>
    </message>
    <message>
        <source>Then runs the target, and stores its time beside the forecast.</source>
        <translation>Führt danach den Ziellauf aus und speichert seine Zeit neben der Prognose.</translation>
    </message>
    <message>
        <source>Runs of that check (default 1).</source>
        <translation>Läufe dieser Prüfung (Standard: 1).</translation>
    </message>
    <message>
        <source>The decimal mark is point or comma, not &quot;%1&quot;</source>
        <translation>Das Dezimalzeichen ist point oder comma, nicht „%1“</translation>
    </message>
    <message>
        <source>Reads a table, or the results of a benchmark, a profiler or a tuner, into new studies; several files become their devices. Or reads a bundle&apos;s results into theirs.</source>
        <translation>Liest eine Tabelle oder die Ergebnisse eines Benchmarks, Profilers oder Tuners in neue Studien; mehrere Dateien werden deren Geräte. Oder liest die Ergebnisse eines Bündels in ihre Studie.</translation>
    </message>
    <message>
        <source>The new study&apos;s name (default: the file&apos;s).</source>
        <translation>Name der neuen Studie (Standard: der Dateiname).</translation>
    </message>
    <message>
        <source>If that name is taken, puts a number after it.</source>
        <translation>Hängt eine Zahl an, wenn der Name vergeben ist.</translation>
    </message>
    <message>
        <source>importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>%1 has a study or a group %2 already; name another with --study</source>
        <translation>%1 hat schon eine Studie oder Gruppe %2; wählen Sie mit --study einen anderen Namen</translation>
    </message>
    <message>
        <source>The column of times, or one for each device. By default it is guessed from the names.</source>
        <translation>Die Spalte der Zeiten oder eine je Gerät. Ohne Angabe wird sie aus den Namen erraten.</translation>
    </message>
    <message>
        <source>Their unit, unless the header has it: s, ms, us, ns or min.</source>
        <translation>Ihre Einheit, falls nicht in der Kopfzeile: s, ms, us, ns oder min.</translation>
    </message>
    <message>
        <source>The columns that state the problem; the others are knobs.</source>
        <translation>Die Spalten, die das Problem beschreiben; die übrigen sind Stellgrößen.</translation>
    </message>
    <message>
        <source>Columns or arguments that are knobs, whatever their names suggest.</source>
        <translation>Spalten oder Argumente, die unabhängig von ihrem Namen Stellgrößen sind.</translation>
    </message>
    <message>
        <source>A column of kernels, each of which gets a study.</source>
        <translation>Eine Spalte mit Kerneln, von denen jeder eine Studie erhält.</translation>
    </message>
    <message>
        <source>The column of devices (default device).</source>
        <translation>Die Spalte der Geräte (Standard: device).</translation>
    </message>
    <message>
        <source>The column of upload times.</source>
        <translation>Die Spalte der Upload-Zeiten.</translation>
    </message>
    <message>
        <source>The column of download times.</source>
        <translation>Die Spalte der Download-Zeiten.</translation>
    </message>
    <message>
        <source>The column with a call&apos;s flops, for the roofline and for projections.</source>
        <translation>Die Spalte mit den Flops eines Aufrufs, für Roofline und Hochrechnungen.</translation>
    </message>
    <message>
        <source>The column with the bytes that a call moves in memory, likewise.</source>
        <translation>Ebenso die Spalte mit den Bytes, die ein Aufruf im Speicher bewegt.</translation>
    </message>
    <message>
        <source>Columns to leave out.</source>
        <translation>Auszulassende Spalten.</translation>
    </message>
    <message>
        <source>point or comma, where the numbers do not show it.</source>
        <translation>point oder comma, wo die Zahlen es nicht erkennen lassen.</translation>
    </message>
    <message>
        <source>A T1 file with the defaults and the constraints of these results.</source>
        <translation>Eine T1-Datei mit den Standardwerten und Bedingungen dieser Ergebnisse.</translation>
    </message>
    <message>
        <source>The result is not stored. %1</source>
        <translation>Das Ergebnis wird nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The code of %1 has changed since these trials; sweep it again.</source>
        <translation>Der Code von %1 hat sich seit diesen Versuchen geändert; wiederholen Sie die Messreihe.</translation>
    </message>
    <message>
        <source>The study, where the project has several.</source>
        <translation>Die Studie, falls das Projekt mehrere hat.</translation>
    </message>
    <message>
        <source>Allows the commands and builds of a project or set-up that someone else wrote.</source>
        <translation>Erlaubt die Befehle und Builds aus fremden Projekten oder Einstellungen.</translation>
    </message>
    <message>
        <source>Accepted:
%1</source>
        <translation>Akzeptiert:
%1</translation>
    </message>
    <message>
        <source>Ends a trial after so many seconds (default %1).</source>
        <translation>Beendet einen Versuch nach so vielen Sekunden (Standard: %1).</translation>
    </message>
    <message>
        <source>Shows the speed-ups and winners of a suite: a project&apos;s, or a table&apos;s.</source>
        <translation>Zeigt Speed-ups und Sieger einer Suite aus einem Projekt oder einer Tabelle.</translation>
    </message>
    <message>
        <source>Another project or table to put beside it; may be repeated.</source>
        <translation>Ein weiteres Projekt oder eine Tabelle zum Gegenüberstellen; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The device to compare with (default: the first).</source>
        <translation>Das Gerät, mit dem verglichen wird (Standard: das erste).</translation>
    </message>
    <message>
        <source>Also writes every cell to a table.</source>
        <translation>Schreibt auch jede Zelle in eine Tabelle.</translation>
    </message>
    <message>
        <source>The matrix is exported as .csv</source>
        <translation>Die Matrix wird als .csv exportiert</translation>
    </message>
    <message>
        <source>--output names %1 itself, which would be lost</source>
        <translation>--output nennt %1 selbst, das dabei verloren ginge</translation>
    </message>
    <message>
        <source>Compares the default configs, not the tuned ones.</source>
        <translation>Vergleicht die Standardkonfigurationen, nicht die optimierten.</translation>
    </message>
    <message>
        <source>Counts the upload and the download.</source>
        <translation>Zählt Upload und Download mit.</translation>
    </message>
    <message>
        <source>The calls for each upload and download (default 1); implies --transfers.</source>
        <translation>Aufrufe je Upload und Download (Standard: 1); schließt --transfers ein.</translation>
    </message>
    <message>
        <source>Writes a small project for a kernel of your own.</source>
        <translation>Schreibt ein kleines Projekt für einen eigenen Kernel.</translation>
    </message>
    <message>
        <source>The kernel&apos;s name (default: the folder&apos;s).</source>
        <translation>Name des Kernels (Standard: der Ordnername).</translation>
    </message>
    <message>
        <source>kokkos (the default), or c or fortran to wrap a routine.</source>
        <translation>kokkos (Standard), oder c oder fortran zum Einbinden einer Routine.</translation>
    </message>
    <message>
        <source>Tells from which size one device is cheaper than another, transfers included.</source>
        <translation>Gibt an, ab welcher Größe ein Gerät samt Transfers günstiger ist als ein anderes.</translation>
    </message>
    <message>
        <source>First measures both devices at this size.</source>
        <translation>Misst zuerst beide Geräte bei dieser Größe.</translation>
    </message>
    <message>
        <source>Makes standard output one JSON object.</source>
        <translation>Schreibt ein einziges JSON-Objekt auf die Standardausgabe.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht &quot;%4&quot;</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;</source>
        <translation>--%1 erwartet eine ganze Zahl, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &quot;%2&quot;</source>
        <translation>--%1 erwartet NAME=VALUE, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>--%1 is given twice for %2</source>
        <translation>--%1 ist für %2 doppelt angegeben</translation>
    </message>
    <message>
        <source>The option --%1 is required</source>
        <translation>Die Option --%1 ist erforderlich</translation>
    </message>
    <message>
        <source>There is no file %1, so the project&apos;s copy of %2 is planned.</source>
        <translation>Die Datei %1 gibt es nicht, daher wird die Kopie von %2 aus dem Projekt geplant.</translation>
    </message>
    <message>
        <source>Places the calls of a pipeline on devices, and compares ways of doing so.</source>
        <translation>Verteilt die Aufrufe einer Pipeline auf Geräte und vergleicht Verfahren dafür.</translation>
    </message>
    <message>
        <source>Its studies give the costs of kernels, and it keeps the pipeline and its plans.</source>
        <translation>Seine Studien liefern die Kosten der Kernel, und es speichert die Pipeline und ihre Pläne.</translation>
    </message>
    <message>
        <source>First tunes each kernel a little at its sizes, into that project.</source>
        <translation>Optimiert zuerst jeden Kernel kurz bei seinen Größen, in jenem Projekt.</translation>
    </message>
    <message>
        <source>A parameter of the pipeline.</source>
        <translation>Ein Parameter der Pipeline.</translation>
    </message>
    <message>
        <source>Holds a step to a device.</source>
        <translation>Legt einen Schritt auf ein Gerät fest.</translation>
    </message>
    <message>
        <source>Devices or profiles in place of the file&apos;s, the host first.</source>
        <translation>Geräte oder Profile statt derer der Datei, der Host zuerst.</translation>
    </message>
    <message>
        <source>Gives each of the CPU&apos;s devices a memory of its own.</source>
        <translation>Gibt jedem Gerät des Prozessors einen eigenen Speicher.</translation>
    </message>
    <message>
        <source>Lets the exact search take so many times its usual work.</source>
        <translation>Erlaubt der exakten Suche dieses Vielfache ihres üblichen Aufwands.</translation>
    </message>
    <message>
        <source>Runs, verifies and times every plan.</source>
        <translation>Führt jeden Plan aus, prüft und misst ihn.</translation>
    </message>
    <message>
        <source>Of all runs together (default %1).</source>
        <translation>Für alle Läufe zusammen (Standard: %1).</translation>
    </message>
    <message>
        <source>Writes a plan as a header for the runtime.</source>
        <translation>Schreibt einen Plan als Header für die Laufzeitbibliothek.</translation>
    </message>
    <message>
        <source>The one to write (default: optimal).</source>
        <translation>Der zu schreibende Plan (Standard: optimal).</translation>
    </message>
    <message>
        <source>--emit writes a header, such as plan.hpp</source>
        <translation>--emit schreibt einen Header, etwa plan.hpp</translation>
    </message>
    <message>
        <source>Lists, adds and edits the profiles of devices that are not here.</source>
        <translation>Listet Profile nicht vorhandener Geräte auf, fügt sie hinzu und bearbeitet sie.</translation>
    </message>
    <message>
        <source>Shows this profile, with its sources. With --json, that is its file.</source>
        <translation>Zeigt dieses Profil samt Quellen. Mit --json ist das seine Datei.</translation>
    </message>
    <message>
        <source>Changes a figure of the named profile, or makes a new one; may be repeated.</source>
        <translation>Ändert einen Kennwert des genannten Profils oder legt ein neues an; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Makes the named profile as a copy of this one.</source>
        <translation>Legt das genannte Profil als Kopie von diesem an.</translation>
    </message>
    <message>
        <source>Adds a profile&apos;s file, under its own name or --name.</source>
        <translation>Fügt eine Profildatei hinzu, unter ihrem eigenen Namen oder --name.</translation>
    </message>
    <message>
        <source>Removes your profile, or your changes to one that came with Breakeven.</source>
        <translation>Entfernt Ihr Profil oder Ihre Änderungen an einem mitgelieferten.</translation>
    </message>
    <message>
        <source>There is a profile %1 already</source>
        <translation>Es gibt bereits ein Profil %1</translation>
    </message>
    <message>
        <source>The device that the code runs on now (default: a CPU).</source>
        <translation>Das Gerät, auf dem der Code jetzt läuft (Standard: ein Prozessor).</translation>
    </message>
    <message>
        <source>The device or the profile that it might move to.</source>
        <translation>Das Gerät oder Profil, auf das er umziehen könnte.</translation>
    </message>
    <message>
        <source>The size that grows (default: the one with the most values).</source>
        <translation>Die wachsende Größe (Standard: die mit den meisten Werten).</translation>
    </message>
    <message>
        <source>The value of another size (default: where most was measured).</source>
        <translation>Der Wert einer anderen Größe (Standard: wo am meisten gemessen wurde).</translation>
    </message>
    <message>
        <source>Compares the model&apos;s predictions, in place of the measurements.</source>
        <translation>Vergleicht die Vorhersagen des Modells statt der Messungen.</translation>
    </message>
    <message>
        <source>Writes a new project from a damaged one and the copy that was kept of it.</source>
        <translation>Schreibt ein neues Projekt aus einem beschädigten und dessen Sicherungskopie.</translation>
    </message>
    <message>
        <source>Verifies and times one config.</source>
        <translation>Prüft und misst eine Konfiguration.</translation>
    </message>
    <message>
        <source>The kernel to run.</source>
        <translation>Der auszuführende Kernel.</translation>
    </message>
    <message>
        <source>Where to run it (default openmp).</source>
        <translation>Wo er laufen soll (Standard: openmp).</translation>
    </message>
    <message>
        <source>A size or a knob; the others take their defaults.</source>
        <translation>Eine Größe oder Stellgröße; die übrigen bleiben beim Standard.</translation>
    </message>
    <message>
        <source>Takes one sample; and for a command, the first of several values.</source>
        <translation>Nimmt einen Messwert, und bei einem Befehl den ersten von mehreren Werten.</translation>
    </message>
    <message>
        <source>Writes an operand to a .npy file after one call.</source>
        <translation>Schreibt einen Operanden nach einem Aufruf in eine .npy-Datei.</translation>
    </message>
    <message>
        <source>%1 has no effect unless %2 is one of %3, so it keeps its default.</source>
        <translation>%1 wirkt nur, wenn %2 einen der Werte %3 hat, und bleibt daher beim Standard.</translation>
    </message>
    <message>
        <source>--%1 is for a self-test that runs here; a bundle keeps its own</source>
        <translation>--%1 gilt für einen Selbsttest, der hier läuft; ein Bündel führt sein eigenes</translation>
    </message>
    <message>
        <source>Give --kokkos, with its --module if it needs one, or the --device of a worker that is built already</source>
        <translation>Geben Sie --kokkos an, falls nötig mit --module, oder das --device eines schon gebauten Workers</translation>
    </message>
    <message>
        <source>%1 is not a device of %2</source>
        <translation>%1 ist kein Gerät von %2</translation>
    </message>
    <message>
        <source>Checks a device end to end: calibrates it, verifies every kernel and variant, and times three.</source>
        <translation>Prüft ein Gerät von Anfang bis Ende: kalibriert es, verifiziert jeden Kernel und jede Variante und misst drei.</translation>
    </message>
    <message>
        <source>The device to check.</source>
        <translation>Das zu prüfende Gerät.</translation>
    </message>
    <message>
        <source>Also writes the report to this new file.</source>
        <translation>Schreibt den Bericht auch in diese neue Datei.</translation>
    </message>
    <message>
        <source>Keeps the trials in this project.</source>
        <translation>Bewahrt die Versuche in diesem Projekt auf.</translation>
    </message>
    <message>
        <source>Makes a folder that runs the self-test on another machine, and runs nothing here.</source>
        <translation>Erstellt einen Ordner, der den Selbsttest auf einem anderen Rechner ausführt, und führt hier nichts aus.</translation>
    </message>
    <message>
        <source>For a bundle: first builds the worker with this Kokkos installation.</source>
        <translation>Für ein Bündel: baut zuerst den Worker mit dieser Kokkos-Installation.</translation>
    </message>
    <message>
        <source>--%1 is for a bundle; add --bundle FOLDER</source>
        <translation>--%1 gilt für ein Bündel; ergänzen Sie --bundle FOLDER</translation>
    </message>
    <message>
        <source>The report needs a new file in a folder that can be written to, which %1 is not</source>
        <translation>Der Bericht braucht eine neue Datei in einem beschreibbaren Ordner; %1 ist keine solche</translation>
    </message>
    <message>
        <source>testing %1</source>
        <translation>teste %1</translation>
    </message>
    <message>
        <source>%1 Such as: %2</source>
        <translation>%1 Zum Beispiel: %2</translation>
    </message>
    <message>
        <source>--command and --source cannot be empty</source>
        <translation>--command und --source dürfen nicht leer sein</translation>
    </message>
    <message>
        <source>Queues a study&apos;s trials as a Slurm job array, which runs while Breakeven is closed.</source>
        <translation>Reiht die Versuche einer Studie als Slurm-Job-Array ein, das auch bei geschlossenem Breakeven läuft.</translation>
    </message>
    <message>
        <source>How many jobs share the trials (default 1).</source>
        <translation>Wie viele Jobs sich die Versuche teilen (Standard: 1).</translation>
    </message>
    <message>
        <source>%1 has no suite to resume</source>
        <translation>%1 hat keine Suite zum Fortsetzen</translation>
    </message>
    <message>
        <source>Measures and tunes every dwarf at every footprint, and compares the devices.</source>
        <translation>Misst und optimiert jeden Dwarf bei jedem Speicherbedarf und vergleicht die Geräte.</translation>
    </message>
    <message>
        <source>Only tiny and small, with %1 trials each.</source>
        <translation>Nur tiny und small, mit je %1 Versuchen.</translation>
    </message>
    <message>
        <source>The devices (default: all of this machine).</source>
        <translation>Die Geräte (Standard: alle dieses Rechners).</translation>
    </message>
    <message>
        <source>The kernels (default: all that have footprints).</source>
        <translation>Die Kernel (Standard: alle mit Speicherbedarfsstufen).</translation>
    </message>
    <message>
        <source>Of tiny, small, medium and large (default: all).</source>
        <translation>Aus tiny, small, medium und large (Standard: alle).</translation>
    </message>
    <message>
        <source>For each kernel, footprint and device (default %1).</source>
        <translation>Je Kernel, Speicherbedarf und Gerät (Standard: %1).</translation>
    </message>
    <message>
        <source>Ends the suite after so many seconds (default %1).</source>
        <translation>Beendet die Suite nach so vielen Sekunden (Standard: %1).</translation>
    </message>
    <message>
        <source>Takes the sizes from another project&apos;s suite, so that both solve the same problems.</source>
        <translation>Übernimmt die Größen aus der Suite eines anderen Projekts, damit beide dieselben Probleme lösen.</translation>
    </message>
    <message>
        <source>Goes on with the last suite, in the time that it has left.</source>
        <translation>Setzt die letzte Suite in der verbliebenen Zeit fort.</translation>
    </message>
    <message>
        <source>--resume and --quick exclude each other</source>
        <translation>--resume und --quick schließen einander aus</translation>
    </message>
    <message>
        <source>Measures and tunes a kernel or a program, while a model learns its cost.</source>
        <translation>Misst und optimiert einen Kernel oder ein Programm, während ein Modell dessen Kosten lernt.</translation>
    </message>
    <message>
        <source>Its code is in %1</source>
        <translation>Der Code liegt in %1</translation>
    </message>
    <message>
        <source>The kernel; it may be left out for a study that exists.</source>
        <translation>Der Kernel; kann bei einer bestehenden Studie entfallen.</translation>
    </message>
    <message>
        <source>A set-up file, as export writes it; other options change what it says.</source>
        <translation>Eine Einstellungsdatei, wie export sie schreibt; andere Optionen haben Vorrang.</translation>
    </message>
    <message>
        <source>A device to measure on (default openmp); may be repeated. For a command, NAME=COMMAND or NAME=VARIABLE=VALUE defines one.</source>
        <translation>Ein Gerät, auf dem gemessen wird (Standard: openmp); mehrfach möglich. Für einen Befehl definiert NAME=COMMAND oder NAME=VARIABLE=VALUE eines.</translation>
    </message>
    <message>
        <source>Values of a size or knob. Other sizes take their defaults; other knobs are searched. A command&apos;s knob has its first value as the default.</source>
        <translation>Werte einer Größe oder Stellgröße. Andere Größen bleiben beim Standard; andere Stellgrößen werden durchsucht. Bei der Stellgröße eines Befehls ist der erste Wert der Standard.</translation>
    </message>
    <message>
        <source>A constraint, such as &quot;32 &lt;= tile_x * tile_y &lt;= 1024&quot;.</source>
        <translation>Eine Bedingung, etwa &quot;32 &lt;= tile_x * tile_y &lt;= 1024&quot;.</translation>
    </message>
    <message>
        <source>model (the default), random or grid.</source>
        <translation>model (Standard), random oder grid.</translation>
    </message>
    <message>
        <source>What to find the least of: time (the default), energy or energy-delay.</source>
        <translation>Was minimiert wird: time (Standard), energy oder energy-delay.</translation>
    </message>
    <message>
        <source>The study&apos;s total of trials (default 60; for grid, all).</source>
        <translation>Gesamtzahl der Versuche der Studie (Standard: 60; bei grid alle).</translation>
    </message>
    <message>
        <source>Ends the sweep after so many seconds.</source>
        <translation>Beendet die Messreihe nach so vielen Sekunden.</translation>
    </message>
    <message>
        <source>Seeds the search and the model (default 1).</source>
        <translation>Zufallsstartwert für Suche und Modell (Standard: 1).</translation>
    </message>
    <message>
        <source>Another study to start the search from, or this one for its stale trials; may be repeated.</source>
        <translation>Eine andere Studie als Ausgangspunkt der Suche, oder diese wegen ihrer veralteten Versuche; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely.</source>
        <translation>Beendet die Suche, sobald weiterer Gewinn unwahrscheinlich ist.</translation>
    </message>
    <message>
        <source>Finishes the budget of the study&apos;s last sweep.</source>
        <translation>Schöpft das Budget der letzten Messreihe der Studie aus.</translation>
    </message>
    <message>
        <source>warm (the default), or cold to empty them before each call.</source>
        <translation>warm (Standard) oder cold, um sie vor jedem Aufruf zu leeren.</translation>
    </message>
    <message>
        <source>A study is of a kernel or of a command, not of both</source>
        <translation>Eine Studie gilt einem Kernel oder einem Befehl, nicht beiden</translation>
    </message>
    <message>
        <source>One of --kernel, --source, --command and --setup is required</source>
        <translation>Eine der Optionen --kernel, --source, --command und --setup ist erforderlich</translation>
    </message>
    <message>
        <source>A study needs a name</source>
        <translation>Eine Studie braucht einen Namen</translation>
    </message>
    <message>
        <source>There is no study &quot;%1&quot; to resume</source>
        <translation>Es gibt keine Studie &quot;%1&quot; zum Fortsetzen</translation>
    </message>
    <message>
        <source>The study %1 is not of the kernel %2; name another with --study</source>
        <translation>Die Studie %1 gehört nicht zum Kernel %2; nennen Sie mit --study eine andere</translation>
    </message>
    <message>
        <source>%1 was imported, so it has nothing to run</source>
        <translation>%1 wurde importiert und hat daher nichts auszuführen</translation>
    </message>
    <message>
        <source>A prior is another study of the project; import one first</source>
        <translation>Als Vorwissen dient eine andere Studie des Projekts; importieren Sie zuerst eine</translation>
    </message>
    <message>
        <source>Give the command after --, as in: breakeven trace PROJECT --set n=10,20,40 -- ./solver {n}</source>
        <translation>Geben Sie den Befehl nach -- an, etwa: breakeven trace PROJECT --set n=10,20,40 -- ./solver {n}</translation>
    </message>
    <message>
        <source>Runs a whole program over small inputs, and records its Kokkos kernels and MPI calls.</source>
        <translation>Führt ein ganzes Programm mit kleinen Eingaben aus und zeichnet seine Kokkos-Kernel und MPI-Aufrufe auf.</translation>
    </message>
    <message>
        <source>An input&apos;s values, for {NAME} in the command; may be repeated.</source>
        <translation>Werte einer Eingabe, für {NAME} im Befehl; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Runs of each combination (default %1).</source>
        <translation>Läufe je Kombination (Standard: %1).</translation>
    </message>
    <message>
        <source>Where it runs (default: here).</source>
        <translation>Wo es läuft (Standard: hier).</translation>
    </message>
    <message>
        <source>Preloads nothing.</source>
        <translation>Lädt nichts vorab.</translation>
    </message>
    <message>
        <source>Gives Kokkos no tool.</source>
        <translation>Gibt Kokkos kein Tool mit.</translation>
    </message>
    <message>
        <source>Ends a run after so many seconds.</source>
        <translation>Beendet einen Lauf nach so vielen Sekunden.</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 von %2 Läufen</translation>
    </message>
    <message>
        <source>Trains the study&apos;s model afresh, and gives its held-out error.</source>
        <translation>Trainiert das Modell der Studie neu und nennt seinen Fehler auf zurückgehaltenen Daten.</translation>
    </message>
    <message>
        <source>Seeds the training (default: the study&apos;s).</source>
        <translation>Zufallsstartwert für das Training (Standard: der der Studie).</translation>
    </message>
    <message>
        <source>Calls of the kernel for each upload and download (default 1).</source>
        <translation>Kernel-Aufrufe je Upload und Download (Standard: 1).</translation>
    </message>
    <message>
        <source>An operand that is on the device already, and stays there; may be repeated.</source>
        <translation>Ein Operand, der schon auf dem Gerät liegt und dort bleibt; mehrfach möglich.</translation>
    </message>
    <message>
        <source>What transfers copy from and to: pageable (the default) or pinned memory.</source>
        <translation>Woher und wohin Transfers kopieren: pageable (ungepinnter Speicher, Standard) oder pinned (gepinnter).</translation>
    </message>
    <message>
        <source>For a trace: an input of the target run. For machines and report: a size of the job.</source>
        <translation>Für einen Trace: eine Eingabe des Ziellaufs. Für machines und report: eine Größe der Aufgabe.</translation>
    </message>
    <message>
        <source>The project&apos;s comparison of machines is left out. %1</source>
        <translation>Der Maschinenvergleich des Projekts wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>Which machine should run the job</source>
        <translation>Welche Maschine die Aufgabe rechnen sollte</translation>
    </message>
    <message>
        <source>Time of the job</source>
        <translation>Dauer der Aufgabe</translation>
    </message>
    <message>
        <source>At %1 = %2 it is bound by %3.</source>
        <translation>Bei %1 = %2 ist der Engpass: %3.</translation>
    </message>
    <message>
        <source>Measurements in this project have narrowed the projection for %1.</source>
        <translation>Messungen in diesem Projekt haben die Hochrechnung für %1 eingeengt.</translation>
    </message>
    <message>
        <source>%1 is predicted beyond %2 = %3.</source>
        <translation>%1 ist jenseits von %2 = %3 vorhergesagt.</translation>
    </message>
    <message>
        <source>%1; %2 is %3× as fast at %4 = %5</source>
        <translation>%1; %2 ist bei %4 = %5 %3× so schnell</translation>
    </message>
    <message>
        <source>Within the projection&apos;s interval, the other could win at some of those sizes.</source>
        <translation>Innerhalb des Intervalls der Hochrechnung könnte bei manchen dieser Größen das andere gewinnen.</translation>
    </message>
    <message>
        <source>Larger sizes can be predicted once two have been measured.</source>
        <translation>Größere Größen lassen sich vorhersagen, sobald zwei gemessen sind.</translation>
    </message>
    <message>
        <source>%1 has no flops or bytes, so nothing can be said of sizes that were not measured</source>
        <translation>%1 hat weder Flops noch Bytes, daher lässt sich über ungemessene Größen nichts sagen</translation>
    </message>
    <message>
        <source>%1 has no ok trial of a problem like this one</source>
        <translation>%1 hat keinen gelungenen Versuch mit einem Problem wie diesem</translation>
    </message>
    <message>
        <source>Projections rest on the kernel&apos;s counts, and on its tuned time on a CPU (cores: %1).</source>
        <translation>Hochrechnungen beruhen auf den Zählwerten des Kernels und auf seiner optimierten Zeit auf einer CPU (Kerne: %1).</translation>
    </message>
    <message>
        <source>%1 has no ok trial of its present code. Sweep it first, at sizes that fit this machine.</source>
        <translation>%1 hat keinen gelungenen Versuch mit dem jetzigen Code. Messen Sie sie zuerst mit Größen, die auf diese Maschine passen.</translation>
    </message>
    <message>
        <source>At most %1 machines can be compared</source>
        <translation>Höchstens %1 Maschinen lassen sich vergleichen</translation>
    </message>
    <message>
        <source>Its speed-up over %1 is %2× (%3 to %4, %5).</source>
        <translation>Die Beschleunigung gegenüber %1 beträgt %2× (%3 bis %4, %5).</translation>
    </message>
    <message>
        <source>%L1 calls of %2</source>
        <translation>%L1 Aufrufe von %2</translation>
    </message>
    <message>
        <source>%1 needs %2 of memory, which none of these machines has.</source>
        <translation>%1 braucht %2 Speicher, und so viel hat keine dieser Maschinen.</translation>
    </message>
    <message>
        <source>For %1, %2 takes %3 (%4).</source>
        <translation>Für %1 braucht %2 %3 (%4).</translation>
    </message>
    <message>
        <source>For %1, %2 is fastest, at %3 (%4).</source>
        <translation>Für %1 ist %2 am schnellsten, mit %3 (%4).</translation>
    </message>
    <message>
        <source>The job does not fit %1.</source>
        <translation>Die Aufgabe passt nicht in %1.</translation>
    </message>
    <message>
        <source>Within the intervals, the fastest could also be: %1.</source>
        <translation>Innerhalb der Intervalle könnte auch am schnellsten sein: %1.</translation>
    </message>
    <message>
        <source>The job needs %1 of memory.</source>
        <translation>Die Aufgabe braucht %1 Speicher.</translation>
    </message>
    <message>
        <source>The devices of %1 are taken to share the job evenly.</source>
        <translation>Es wird angenommen, dass sich die Geräte von %1 die Aufgabe gleichmäßig teilen.</translation>
    </message>
    <message>
        <source>A profile&apos;s energy is its rated power for the whole time.</source>
        <translation>Die Energie eines Profils ist seine Nennleistung über die ganze Zeit.</translation>
    </message>
    <message>
        <source>Give a profile your price to see the cost.</source>
        <translation>Tragen Sie Ihren Preis in ein Profil ein, um die Kosten zu sehen.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>The kernel is not here to ask, and no trials of %1 differ in %2 alone, so its work at %2 = %3 is not known</source>
        <translation>Der Kernel ist hier nicht verfügbar, und keine Versuche von %1 unterscheiden sich allein in %2, daher ist seine Arbeit bei %2 = %3 unbekannt</translation>
    </message>
    <message>
        <source>Kind: gpu or cpu</source>
        <translation>Art: gpu oder cpu</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Cores of a CPU</source>
        <translation>Kerne einer CPU</translation>
    </message>
    <message>
        <source>Last cache</source>
        <translation>Letzter Cache</translation>
    </message>
    <message>
        <source>Its driver&apos;s name for it</source>
        <translation>Name im Treiber</translation>
    </message>
    <message>
        <source>Devices per node</source>
        <translation>Geräte je Knoten</translation>
    </message>
    <message>
        <source>Power of a device</source>
        <translation>Leistung eines Geräts</translation>
    </message>
    <message>
        <source>Power of the rest of the node</source>
        <translation>Leistung des übrigen Knotens</translation>
    </message>
    <message>
        <source>Price of a node by the hour</source>
        <translation>Preis eines Knotens je Stunde</translation>
    </message>
    <message>
        <source>Price to buy a node</source>
        <translation>Kaufpreis eines Knotens</translation>
    </message>
    <message>
        <source>Years of service</source>
        <translation>Nutzungsjahre</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Preis einer kWh</translation>
    </message>
    <message>
        <source>The kind of the profile %1 is cpu or gpu, not &quot;%2&quot;</source>
        <translation>Die Art des Profils %1 ist cpu oder gpu, nicht „%2“</translation>
    </message>
    <message>
        <source>The profile %1 needs &quot;%2&quot; as a whole number from 1 on</source>
        <translation>Das Profil %1 braucht „%2“ als ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>launches</source>
        <translation>Kernel-Starts</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>transfers</source>
        <translation>Transfers</translation>
    </message>
    <message>
        <source>%1 must lie between 0 and 1e30</source>
        <translation>%1 muss zwischen 0 und 1e30 liegen</translation>
    </message>
    <message>
        <source>precision is float32 or float64, not &quot;%1&quot;</source>
        <translation>precision ist float32 oder float64, nicht „%1“</translation>
    </message>
    <message>
        <source>access is streaming, reduction, gather or empty, not &quot;%1&quot;</source>
        <translation>access ist streaming, reduction, gather oder leer, nicht „%1“</translation>
    </message>
    <message>
        <source>launches and cpu_cores are at least 1</source>
        <translation>launches und cpu_cores sind mindestens 1</translation>
    </message>
    <message>
        <source>a row needs flops, bytes or cpu_s</source>
        <translation>eine Zeile braucht flops, bytes oder cpu_s</translation>
    </message>
    <message>
        <source>The machines to compare: profiles, and devices of the study (default: %1).</source>
        <translation>Die zu vergleichenden Maschinen: Profile und Geräte der Studie (Standard: %1).</translation>
    </message>
    <message>
        <source>A size of the job (default: as in the largest that was measured).</source>
        <translation>Eine Größe der Aufgabe (Standard: wie im größten gemessenen Problem).</translation>
    </message>
    <message>
        <source>Where the job was not measured, its counts follow the trend of the trials.</source>
        <translation>Wo die Aufgabe nicht gemessen wurde, folgen ihre Zählwerte dem Trend der Versuche.</translation>
    </message>
    <message>
        <source>Goes on to this size, with predictions beyond those that were measured.</source>
        <translation>Geht bis zu dieser Größe weiter, mit Vorhersagen jenseits der gemessenen.</translation>
    </message>
    <message>
        <source>Its work grows too steeply to be continued here; Machines asks the kernel for it.</source>
        <translation>Die Arbeit wächst zu steil, um hier fortgesetzt zu werden; die Seite Maschinen fragt den Kernel danach.</translation>
    </message>
    <message>
        <source>Projections rest on the kernel&apos;s counts alone, since no CPU has timed such a problem on a known number of cores.</source>
        <translation>Hochrechnungen beruhen allein auf den Zählwerten des Kernels, da keine CPU ein solches Problem auf einer bekannten Zahl von Kernen gemessen hat.</translation>
    </message>
    <message>
        <source>Its footprint is not known, so check that it fits.</source>
        <translation>Ihr Speicherbedarf ist unbekannt; prüfen Sie, ob sie hineinpasst.</translation>
    </message>
    <message>
        <source>A footprint is one machine&apos;s; give %1 in its place</source>
        <translation>Ein Footprint gilt für eine Maschine; geben Sie stattdessen %1 an</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>it is neither ranked nor learned from</source>
        <translation>er wird weder eingeordnet noch zum Lernen benutzt</translation>
    </message>
    <message>
        <source>Adds another project&apos;s studies, trials and traces. Doing it again adds nothing.</source>
        <translation>Fügt die Studien, Versuche und Traces eines anderen Projekts hinzu. Ein zweites Mal fügt nichts hinzu.</translation>
    </message>
    <message>
        <source>%1 has no trial %2</source>
        <translation>%1 hat keinen Versuch %2</translation>
    </message>
    <message>
        <source>Renames, copies, annotates, deletes or restores a study, or excludes some of its trials.</source>
        <translation>Benennt eine Studie um, kopiert, kommentiert, löscht oder holt sie zurück, oder schließt einige ihrer Versuche aus.</translation>
    </message>
    <message>
        <source>Gives it this name.</source>
        <translation>Gibt ihr diesen Namen.</translation>
    </message>
    <message>
        <source>Makes a copy of this name, with its trials.</source>
        <translation>Legt eine Kopie dieses Namens an, mit ihren Versuchen.</translation>
    </message>
    <message>
        <source>Replaces its note.</source>
        <translation>Ersetzt ihre Notiz.</translation>
    </message>
    <message>
        <source>Trials, by UUID or number, that are no longer ranked or learned from.</source>
        <translation>Versuche, nach UUID oder Nummer, die nicht mehr eingeordnet oder zum Lernen benutzt werden.</translation>
    </message>
    <message>
        <source>Takes excluded trials back.</source>
        <translation>Nimmt ausgeschlossene Versuche wieder auf.</translation>
    </message>
    <message>
        <source>Puts it out of sight, until it is restored or purged.</source>
        <translation>Blendet sie aus, bis sie zurückgeholt oder endgültig entfernt wird.</translation>
    </message>
    <message>
        <source>Brings a deleted study back.</source>
        <translation>Holt eine gelöschte Studie zurück.</translation>
    </message>
    <message>
        <source>Removes the deleted studies of that name for good, from the backup too.</source>
        <translation>Entfernt die gelöschten Studien dieses Namens endgültig, auch aus der Sicherung.</translation>
    </message>
    <message>
        <source>Give one of --rename, --copy, --note, --exclude, --include, --delete, --restore and --purge</source>
        <translation>Geben Sie eines von --rename, --copy, --note, --exclude, --include, --delete, --restore und --purge an</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 ist zurückgeholt.</translation>
    </message>
    <message>
        <source>Removed %1 for good.</source>
        <translation>%1 ist endgültig entfernt.</translation>
    </message>
    <message>
        <source>Deleted %1. It can be restored.</source>
        <translation>%1 ist gelöscht und lässt sich zurückholen.</translation>
    </message>
    <message>
        <source>Stored %1.</source>
        <translation>%1 ist gespeichert.</translation>
    </message>
    <message>
        <source>Trials added: %L1; known already: %L2; traced runs added: %L3.</source>
        <translation>Hinzugefügte Versuche: %L1; schon bekannt: %L2; hinzugefügte Trace-Läufe: %L3.</translation>
    </message>
    <message>
        <source>%1 belongs to a suite, a pipeline or advice, which finds it by that name</source>
        <translation>%1 gehört zu einer Suite, einer Pipeline oder einer Beratung, die sie unter diesem Namen findet</translation>
    </message>
    <message>
        <source>A note has at most %L1 characters</source>
        <translation>Eine Notiz hat höchstens %L1 Zeichen</translation>
    </message>
    <message>
        <source>%1 has jobs in the queue; collect or cancel them first</source>
        <translation>%1 hat Jobs in der Warteschlange; holen Sie sie zuerst ab oder brechen Sie sie ab</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>Not measured yet.</source>
        <translation>Noch nicht gemessen.</translation>
    </message>
    <message>
        <source>Not measured with its present code and setup.</source>
        <translation>Mit dem jetzigen Code und den jetzigen Einstellungen nicht gemessen.</translation>
    </message>
    <message>
        <source>%1: no trial has succeeded</source>
        <translation>%1: kein Versuch war erfolgreich</translation>
    </message>
    <message>
        <source>The best config: %1.</source>
        <translation>Die beste Konfiguration: %1.</translation>
    </message>
    <message>
        <source>Launching takes %1 of its time.</source>
        <translation>Das Starten braucht %1 seiner Zeit.</translation>
    </message>
    <message>
        <source>It moves %1, which is %2 of the measured %3 bandwidth.</source>
        <translation>Er bewegt %1, also %2 der gemessenen Bandbreite (%3).</translation>
    </message>
    <message>
        <source>It computes %1, which is %2 of the measured peak.</source>
        <translation>Er rechnet %1, also %2 der gemessenen Spitzenleistung.</translation>
    </message>
    <message>
        <source>That is above the roof, so its declared work is too large or the calibration too low.</source>
        <translation>Das liegt über dem Dach: Die angegebene Arbeit ist zu groß oder die Kalibrierung zu niedrig.</translation>
    </message>
    <message>
        <source>No roof is near: it waits for data, moves more than the least, or leaves cores or vector lanes idle.</source>
        <translation>Kein Dach ist nahe: Er wartet auf Daten, bewegt mehr als nötig oder lässt Kerne oder Vektorspuren leer.</translation>
    </message>
    <message>
        <source>Its flops and bytes are not known, so it cannot be placed under a roof.</source>
        <translation>Seine Flops und Bytes sind unbekannt, daher lässt er sich unter kein Dach stellen.</translation>
    </message>
    <message>
        <source>%1 was imported, and has no measured roofs.</source>
        <translation>%1 wurde importiert und hat keine gemessenen Dächer.</translation>
    </message>
    <message>
        <source>%1 has no measured roofs until it is calibrated.</source>
        <translation>%1 hat erst nach dem Kalibrieren gemessene Dächer.</translation>
    </message>
    <message>
        <source>One upload and download take as long as %1 calls.</source>
        <translation>Einmal Hoch- und Herunterladen dauert so lange wie %1 Aufrufe.</translation>
    </message>
    <message>
        <source>With %1, the best trial cost %3× as much as with %2.</source>
        <translation>Mit %1 kostete der beste Versuch %3× so viel wie mit %2.</translation>
    </message>
    <message>
        <source>No single knob stands out in the trials of this size (%L1).</source>
        <translation>In den Versuchen dieser Größe (%L1) sticht keine einzelne Stellgröße hervor.</translation>
    </message>
    <message>
        <source>Check in the compiler&apos;s report that the inner loop is vectorised, and that it walks memory in order.</source>
        <translation>Prüfen Sie im Bericht des Compilers, ob die innere Schleife vektorisiert ist und den Speicher der Reihe nach durchläuft.</translation>
    </message>
    <message>
        <source>Check that neighbouring threads read neighbouring addresses, and that the size fills the GPU.</source>
        <translation>Prüfen Sie, ob benachbarte Threads benachbarte Adressen lesen und ob die Größe die GPU füllt.</translation>
    </message>
    <message>
        <source>Give each launch more work: a larger size, or several kernels fused into one.</source>
        <translation>Geben Sie jedem Start mehr Arbeit: eine größere Größe oder mehrere Kernel in einem.</translation>
    </message>
    <message>
        <source>Knobs can gain little more. Move fewer bytes, by fusing loops or in a lower precision, or take a device with more bandwidth.</source>
        <translation>Stellgrößen bringen kaum noch etwas. Bewegen Sie weniger Bytes, durch verschmolzene Schleifen oder geringere Genauigkeit, oder nehmen Sie ein Gerät mit mehr Bandbreite.</translation>
    </message>
    <message>
        <source>Knobs can gain little more. Save operations, lower the precision, or take a device with a higher peak.</source>
        <translation>Stellgrößen bringen kaum noch etwas. Sparen Sie Operationen, senken Sie die Genauigkeit oder nehmen Sie ein Gerät mit höherer Spitzenleistung.</translation>
    </message>
    <message>
        <source>Other work disturbed the best trial. Measure again when the machine is quiet.</source>
        <translation>Andere Arbeit hat den besten Versuch gestört. Messen Sie erneut, wenn der Rechner ruhig ist.</translation>
    </message>
    <message>
        <source>Keep the data on the device between calls, since transfers cost more than the kernel.</source>
        <translation>Lassen Sie die Daten zwischen den Aufrufen auf dem Gerät, denn die Transfers kosten mehr als der Kernel.</translation>
    </message>
    <message>
        <source>Try a larger %1: %2 is the largest so far, and the best.</source>
        <translation>Versuchen Sie %1 größer: %2 ist bisher der größte Wert und der beste.</translation>
    </message>
    <message>
        <source>Try a smaller %1: %2 is the smallest so far, and the best.</source>
        <translation>Versuchen Sie %1 kleiner: %2 ist bisher der kleinste Wert und der beste.</translation>
    </message>
    <message>
        <source>Declare its flops and bytes, to see how far it is from the roofs.</source>
        <translation>Geben Sie seine Flops und Bytes an, um den Abstand zu den Dächern zu sehen.</translation>
    </message>
    <message>
        <source>Calibrate %1, to see how far it is from the roofs.</source>
        <translation>Kalibrieren Sie %1, um den Abstand zu den Dächern zu sehen.</translation>
    </message>
    <message>
        <source>Sweep more configs, if the space has any: few of this size have been tried.</source>
        <translation>Messen Sie weitere Konfigurationen, falls es welche gibt: Von dieser Größe wurden erst wenige versucht.</translation>
    </message>
    <message>
        <source>What limits it</source>
        <translation>Was ihn begrenzt</translation>
    </message>
    <message>
        <source>The knobs that mattered</source>
        <translation>Stellgrößen, die zählten</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>Nächste Schritte</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>offload it</source>
        <translation>auslagern</translation>
    </message>
    <message>
        <source>keep it on the CPU</source>
        <translation>auf der CPU lassen</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Günstigste</translation>
    </message>
    <message>
        <source>Loops to offload: %1; to keep on the CPU: %2; undecided or not possible: %3.</source>
        <translation>Auszulagernde Schleifen: %1; auf der CPU zu lassen: %2; unentschieden oder nicht möglich: %3.</translation>
    </message>
    <message>
        <source>The costs are %1.</source>
        <translation>Die Kosten sind %1.</translation>
    </message>
    <message>
        <source>It has no plan yet.</source>
        <translation>Sie hat noch keinen Plan.</translation>
    </message>
    <message>
        <source>The best plan takes %1 and the greedy one %2, by costs that are %3.</source>
        <translation>Der beste Plan braucht %1 und der gierige %2, nach Kosten, die %3 sind.</translation>
    </message>
    <message>
        <source>Its run took %1.</source>
        <translation>Sein Lauf dauerte %1.</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>No two devices have run the same dwarf yet. Kernels: %1.</source>
        <translation>Noch haben keine zwei Geräte denselben Dwarf ausgeführt. Kernel: %1.</translation>
    </message>
    <message>
        <source>Dwarfs won, of %1 measured: %2.</source>
        <translation>Gewonnene Dwarfs, von %1 gemessenen: %2.</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>Stand: %1.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The dwarfs</source>
        <translation>Die Dwarfs</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Simple guess</source>
        <translation>Grobe Schätzung</translation>
    </message>
    <message>
        <source>%1, at the usual rates of earlier trials</source>
        <translation>%1, bei den üblichen Raten früherer Versuche</translation>
    </message>
    <message>
        <source>Writes the tuned values as a header (.hpp, .json, .cmake), a study&apos;s report or the project&apos;s summary (.html, .pdf), the setup, trials (.csv, .json), t4, a Kernel Tuner cache, the model (.pt, .onnx, .hpp), a traced program&apos;s skeleton (.cpp), or a plot (.png, .svg, .pdf, .csv).</source>
        <translation>Schreibt die abgestimmten Werte als Header (.hpp, .json, .cmake), den Bericht einer Studie oder die Zusammenfassung des Projekts (.html, .pdf), die Einstellungen, Versuche (.csv, .json), t4, einen Kernel-Tuner-Cache, das Modell (.pt, .onnx, .hpp), das Skelett eines verfolgten Programms (.cpp) oder ein Diagramm (.png, .svg, .pdf, .csv).</translation>
    </message>
    <message>
        <source>For overlay: another study to draw; may be repeated.</source>
        <translation>Für overlay: eine weitere Studie; darf wiederholt werden.</translation>
    </message>
    <message>
        <source>%1 holds nothing yet.</source>
        <translation>%1 enthält noch nichts.</translation>
    </message>
    <message>
        <source>The best config at %1</source>
        <translation>Die beste Konfiguration bei %1</translation>
    </message>
    <message>
        <source>Studies overlaid</source>
        <translation>Überlagerte Studien</translation>
    </message>
    <message>
        <source>Plain neural network</source>
        <translation>Einfaches neuronales Netz</translation>
    </message>
    <message>
        <source>Also shows the seventeen counts that the model learns from.</source>
        <translation>Zeigt auch die siebzehn Zählwerte, aus denen das Modell lernt.</translation>
    </message>
    <message>
        <source>Only a study has trials to exclude</source>
        <translation>Nur eine Studie hat Versuche zum Ausschließen</translation>
    </message>
    <message>
        <source>Deleted %1 from the project. It can be restored.</source>
        <translation>%1 wurde aus dem Projekt gelöscht und lässt sich wiederherstellen.</translation>
    </message>
    <message>
        <source>A traced program, in place of a study.</source>
        <translation>Ein verfolgtes Programm statt einer Studie.</translation>
    </message>
    <message>
        <source>The project&apos;s advice on a source, in place of a study.</source>
        <translation>Der Rat des Projekts zu einer Quelle statt einer Studie.</translation>
    </message>
    <message>
        <source>The project&apos;s plans of a pipeline, in place of a study.</source>
        <translation>Die Pläne des Projekts für eine Pipeline statt einer Studie.</translation>
    </message>
    <message>
        <source>%1 holds no &quot;%2&quot;. %3</source>
        <translation>%1 enthält kein „%2“. %3</translation>
    </message>
    <message>
        <source>A name is one line of at most %1 characters, with no space at its ends</source>
        <translation>Ein Name ist eine Zeile von höchstens %1 Zeichen, ohne Leerzeichen an den Enden</translation>
    </message>
    <message>
        <source>The name %1 is taken already</source>
        <translation>Der Name %1 ist schon vergeben</translation>
    </message>
    <message>
        <source>No &quot;%1&quot; has been deleted. %2</source>
        <translation>„%1“ wurde nicht gelöscht. %2</translation>
    </message>
    <message>
        <source>With that chosen well, %1 cost %3× as much as %2.</source>
        <translation>Ist das gut gewählt, kostete %1 %3× so viel wie %2.</translation>
    </message>
    <message>
        <source>Its steps: %1.</source>
        <translation>Seine Schritte: %1.</translation>
    </message>
    <message>
        <source>Its command: %1</source>
        <translation>Sein Befehl: %1</translation>
    </message>
    <message>
        <source>No loop of it has been judged; its page says why.</source>
        <translation>Keine ihrer Schleifen wurde beurteilt; ihre Seite sagt, warum.</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>An earlier run of the best plan of that time took %1.</source>
        <translation>Ein früherer Lauf des damals besten Plans dauerte %1.</translation>
    </message>
    <message>
        <source>Only a first look, since other work disturbed the trials. %1</source>
        <translation>Nur ein erster Eindruck, da andere Arbeit die Versuche gestört hat. %1</translation>
    </message>
    <message>
        <source>To look for a break-even further out, type a larger %1.</source>
        <translation>Um weiter außen nach einem Break-even zu suchen, geben Sie ein größeres %1 ein.</translation>
    </message>
    <message>
        <source>aliasing: %1 and %2 point into the same array. If their parts never overlap, say so under Options, or with --no-alias</source>
        <translation>Aliasing: %1 und %2 zeigen in dasselbe Feld. Wenn sich ihre Teile nie überlappen, geben Sie das unter Optionen oder mit --no-alias an</translation>
    </message>
    <message>
        <source>possible aliasing: %1 and %2 may overlap. If they never do, declare them restrict, or say so under Options or with --no-alias</source>
        <translation>mögliches Aliasing: %1 und %2 könnten sich überlappen. Wenn sie das nie tun, deklarieren Sie sie restrict, oder geben Sie es unter Optionen oder mit --no-alias an</translation>
    </message>
    <message>
        <source>Trials that other work disturbed: %1. Resume the sweep when the machine is quiet, with Run or --resume, and they are measured again.</source>
        <translation>Von anderer Arbeit gestörte Versuche: %1. Setzen Sie den Durchlauf mit Start oder --resume fort, wenn die Maschine ruhig ist; sie werden dann neu gemessen.</translation>
    </message>
    <message>
        <source>With all kernels on %1 it is projected to take %2 (90% interval: %3 to %4), a speed-up of %5×. Of that time, %6 stays on the host.</source>
        <translation>Mit allen Kernels auf %1 dauert es hochgerechnet %2 (90-%-Intervall: %3 bis %4), eine Beschleunigung von %5×. Von dieser Zeit bleiben %6 auf dem Host.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>Auf der GPU</translation>
    </message>
    <message>
        <source>Speed-up so far</source>
        <translation>Beschleunigung bis hier</translation>
    </message>
    <message>
        <source>Kokkos&apos;s own initialisations and copies</source>
        <translation>Initialisierungen und Kopien von Kokkos selbst</translation>
    </message>
    <message>
        <source>It was traced on a GPU, and these projections take its times for a CPU&apos;s, so they are too hopeful.</source>
        <translation>Es wurde auf einer GPU aufgezeichnet, und diese Hochrechnungen halten deren Zeiten für die einer CPU; sie sind daher zu hoffnungsvoll.</translation>
    </message>
    <message>
        <source>All ranks share the one GPU.</source>
        <translation>Alle Ränge teilen sich die eine GPU.</translation>
    </message>
    <message>
        <source>Tuned program</source>
        <translation>Abgestimmtes Programm</translation>
    </message>
    <message>
        <source>%1: %2 (launches: %3)</source>
        <translation>%1: %2 (Starts: %3)</translation>
    </message>
    <message>
        <source>A tuned program&apos;s values are exported as .txt to replay, or as .hpp</source>
        <translation>Die Werte eines abgestimmten Programms werden als .txt zur Wiedergabe oder als .hpp exportiert</translation>
    </message>
    <message>
        <source>Kokkos offers no larger tile</source>
        <translation>Kokkos bietet keine größere Kachel an</translation>
    </message>
    <message>
        <source>it printed &quot;%1&quot;</source>
        <translation>es gab „%1“ aus</translation>
    </message>
    <message>
        <source>it printed %1 lines such as &quot;%2&quot;, and not %3</source>
        <translation>es gab %1 Zeilen wie „%2“ aus und nicht %3</translation>
    </message>
    <message>
        <source>it printed &quot;%1&quot; in place of &quot;%2&quot;</source>
        <translation>es gab „%1“ statt „%2“ aus</translation>
    </message>
    <message>
        <source>The program fails with nothing tuned: %1
%2</source>
        <translation>Das Programm schlägt schon ohne Abstimmung fehl: %1
%2</translation>
    </message>
    <message>
        <source>Cannot put the tuning tool into %1</source>
        <translation>Das Werkzeug zur Abstimmung kann nicht in %1 abgelegt werden</translation>
    </message>
    <message>
        <source>it did not write %1</source>
        <translation>es hat %1 nicht geschrieben</translation>
    </message>
    <message>
        <source>the bytes of %1 differ from those of the first run</source>
        <translation>die Bytes von %1 weichen von denen des ersten Laufs ab</translation>
    </message>
    <message>
        <source>its check failed: %1</source>
        <translation>seine Prüfung schlug fehl: %1</translation>
    </message>
    <message>
        <source>Kokkos never called the tool, and the program declares no knob. Kokkos must be built with -DKokkos_ENABLE_TUNING=ON -DKokkos_ENABLE_LIBDL=ON.</source>
        <translation>Kokkos hat das Werkzeug nie aufgerufen, und das Programm deklariert keine Stellgröße. Kokkos muss mit -DKokkos_ENABLE_TUNING=ON -DKokkos_ENABLE_LIBDL=ON gebaut sein.</translation>
    </message>
    <message>
        <source>The program&apos;s Kokkos has no tuning interface. Build Kokkos with -DKokkos_ENABLE_TUNING=ON (in Spack, +tuning), and the program against it; its source stays as it is.</source>
        <translation>Das Kokkos des Programms hat keine Schnittstelle zur Abstimmung. Bauen Sie Kokkos mit -DKokkos_ENABLE_TUNING=ON (in Spack +tuning) und das Programm dagegen; sein Quelltext bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>The program leaves nothing to tune: no MDRangePolicy without tiles, no TeamPolicy with Kokkos::AUTO, and no knob. &lt;breakeven/Tune.h&gt; declares one in a line.</source>
        <translation>Das Programm lässt nichts abzustimmen: keine MDRangePolicy ohne Kacheln, keine TeamPolicy mit Kokkos::AUTO und keine Stellgröße. &lt;breakeven/Tune.h&gt; deklariert eine in einer Zeile.</translation>
    </message>
    <message>
        <source>Running it untuned</source>
        <translation>Lauf ohne Abstimmung</translation>
    </message>
    <message>
        <source>Searching, run %1 of %2</source>
        <translation>Suche, Lauf %1 von %2</translation>
    </message>
    <message>
        <source>Measuring the best again</source>
        <translation>Die besten werden erneut gemessen</translation>
    </message>
    <message>
        <source>Kokkos&apos;s own tiles and teams are left as they are, since together they beat those that a tool can ask for.</source>
        <translation>Die eigenen Kacheln und Teams von Kokkos bleiben, wie sie sind, da sie zusammen die schlagen, die ein Werkzeug verlangen kann.</translation>
    </message>
    <message>
        <source>Finding its kernels</source>
        <translation>Seine Kernels werden gesucht</translation>
    </message>
    <message>
        <source>Its Kokkos seems to run each tile many times once a tool sets the tiles, as 3.4 and 4.6 do on a CPU. In its KokkosExp_MDRangePolicy.hpp, begin init_helper with &quot;m_num_tiles = 1;&quot;, and build the program again.</source>
        <translation>Sein Kokkos scheint jede Kachel vielfach auszuführen, sobald ein Werkzeug die Kacheln setzt, wie 3.4 und 4.6 auf einer CPU. Beginnen Sie in seiner KokkosExp_MDRangePolicy.hpp init_helper mit &quot;m_num_tiles = 1;&quot;, und bauen Sie das Programm neu.</translation>
    </message>
    <message>
        <source>With other tiles and teams than Kokkos&apos;s own, %1. If that is only rounding, give a larger --rtol, or a --check of your own.</source>
        <translation>Mit anderen Kacheln und Teams als denen von Kokkos: %1. Wenn das nur Rundung ist, geben Sie ein größeres --rtol oder ein eigenes --check an.</translation>
    </message>
    <message>
        <source>The program prints no result, so a config that skips work would go unnoticed. Name the file that it writes with --output, or give a --check.</source>
        <translation>Das Programm gibt kein Ergebnis aus, sodass eine Konfiguration, die Arbeit auslässt, unbemerkt bliebe. Nennen Sie mit --output die Datei, die es schreibt, oder geben Sie ein --check an.</translation>
    </message>
    <message>
        <source>The program has no kernel &quot;%1&quot; with anything to tune. %2</source>
        <translation>Das Programm hat keinen Kernel „%1“, an dem etwas abzustimmen wäre. %2</translation>
    </message>
    <message>
        <source>Comparing whole runs, pair %1 of %2</source>
        <translation>Ganze Läufe werden verglichen, Paar %1 von %2</translation>
    </message>
    <message>
        <source>With the best configs together, %1.</source>
        <translation>Mit den besten Konfigurationen zusammen: %1.</translation>
    </message>
    <message>
        <source>Whole runs took %1 tuned and %2 untuned: a speed-up of %3× (90% interval: %4 to %5), measured.</source>
        <translation>Ganze Läufe dauerten abgestimmt %1 und ohne Abstimmung %2: eine Beschleunigung von %3× (90-%-Intervall: %4 bis %5), gemessen.</translation>
    </message>
    <message>
        <source>%1 is faster tuned.</source>
        <translation>%1 ist abgestimmt schneller.</translation>
    </message>
    <message>
        <source>For %1, tuning is a tie.</source>
        <translation>Bei %1 ergibt die Abstimmung einen Gleichstand.</translation>
    </message>
    <message>
        <source>Keep %1 untuned.</source>
        <translation>Lassen Sie %1 ohne Abstimmung.</translation>
    </message>
    <message>
        <source>No tuned run of %1 gave the right result.</source>
        <translation>Kein abgestimmter Lauf von %1 ergab das richtige Ergebnis.</translation>
    </message>
    <message>
        <source>These kernels are %1 of an untuned run. Runs: %2; configs: %L3; ruled out by a crash or a wrong result: %L4.</source>
        <translation>Diese Kernels sind %1 eines Laufs ohne Abstimmung. Läufe: %2; Konfigurationen: %L3; durch Absturz oder falsches Ergebnis ausgeschlossen: %L4.</translation>
    </message>
    <message>
        <source>Values of each run&apos;s output that were compared with an untuned run&apos;s: %L1.</source>
        <translation>Werte der Ausgabe jedes Laufs, die mit einem Lauf ohne Abstimmung verglichen wurden: %L1.</translation>
    </message>
    <message>
        <source>Your check or its output files judged each run.</source>
        <translation>Ihre Prüfung oder seine Ausgabedateien haben jeden Lauf beurteilt.</translation>
    </message>
    <message>
        <source>Untuned</source>
        <translation>Ohne Abstimmung</translation>
    </message>
    <message>
        <source>%1 is slower with these values. As source, those of single kernels may still gain.</source>
        <translation>%1 ist mit diesen Werten langsamer. Als Quelltext können die einzelner Kernels dennoch gewinnen.</translation>
    </message>
    <message>
        <source>No kernel of %1 has values that gain and can be written into its source.</source>
        <translation>Kein Kernel von %1 hat Werte, die gewinnen und in seinen Quelltext geschrieben werden können.</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>%1 holds what no .npy file can</source>
        <translation>%1 enthält, was keine .npy-Datei fassen kann</translation>
    </message>
    <message>
        <source>%1 must be a structured array with a field &quot;%2&quot; (values in it: %3)</source>
        <translation>%1 muss ein strukturiertes Array mit einem Feld „%2“ sein (Werte darin: %3)</translation>
    </message>
    <message>
        <source>The GPU on which the whole run is projected (default %1).</source>
        <translation>Die GPU, auf die der ganze Lauf hochgerechnet wird (Vorgabe %1).</translation>
    </message>
    <message>
        <source>Ranks machines for one job of a study&apos;s kernel or of a traced program, at any size.</source>
        <translation>Ordnet Maschinen für einen Auftrag des Kernels einer Studie oder eines aufgezeichneten Programms, in jeder Größe.</translation>
    </message>
    <message>
        <source>A program makes its own calls and copies, so only --set and --on apply to it</source>
        <translation>Ein Programm macht seine Aufrufe und Kopien selbst, daher gelten dafür nur --set und --on</translation>
    </message>
    <message>
        <source>the machine that traced it</source>
        <translation>die Maschine, die es aufgezeichnet hat</translation>
    </message>
    <message>
        <source>No Kokkos kernel of %1 was traced, so nothing of it can be projected</source>
        <translation>Von %1 wurde kein Kokkos-Kernel aufgezeichnet, daher lässt sich nichts davon hochrechnen</translation>
    </message>
    <message>
        <source>Each kernel is projected from its traced time, and what lies outside the kernels stays as it was traced.</source>
        <translation>Jeder Kernel wird aus seiner aufgezeichneten Zeit hochgerechnet, und was außerhalb der Kernels liegt, bleibt wie aufgezeichnet.</translation>
    </message>
    <message>
        <source>%1 has the name of its file or its program</source>
        <translation>%1 trägt den Namen seiner Datei oder seines Programms</translation>
    </message>
    <message>
        <source>The result of tuning a program, in place of a study.</source>
        <translation>Das Ergebnis der Abstimmung eines Programms, anstelle einer Studie.</translation>
    </message>
    <message>
        <source>Give only one of --study, --program, --tuning, --source and --pipeline</source>
        <translation>Geben Sie nur eines von --study, --program, --tuning, --source und --pipeline an</translation>
    </message>
    <message>
        <source>Tunes the kernels inside a Kokkos program, and checks its result.</source>
        <translation>Stimmt die Kernels in einem Kokkos-Programm ab und prüft sein Ergebnis.</translation>
    </message>
    <message>
        <source>Runs in which configs are searched (default %1).</source>
        <translation>Läufe, in denen Konfigurationen gesucht werden (Vorgabe %1).</translation>
    </message>
    <message>
        <source>Pairs of whole runs, tuned and untuned, that give the gain (default %1).</source>
        <translation>Paare ganzer Läufe mit und ohne Abstimmung, die den Gewinn ergeben (Vorgabe %1).</translation>
    </message>
    <message>
        <source>Spends the search on this kernel; may be repeated.</source>
        <translation>Verwendet die Suche auf diesen Kernel; darf wiederholt werden.</translation>
    </message>
    <message>
        <source>A file that it writes, to compare in place of what it prints; may be repeated.</source>
        <translation>Eine Datei, die es schreibt und die statt seiner Ausgabe verglichen wird; darf wiederholt werden.</translation>
    </message>
    <message>
        <source>By how much a number of its result may differ (default %1).</source>
        <translation>Um wie viel eine Zahl seines Ergebnisses abweichen darf (Vorgabe %1).</translation>
    </message>
    <message>
        <source>Reads what a run printed, and exits with 0 if that is right.</source>
        <translation>Liest, was ein Lauf ausgegeben hat, und endet mit 0, wenn das richtig ist.</translation>
    </message>
    <message>
        <source>Its name in the project (default: the program&apos;s).</source>
        <translation>Sein Name im Projekt (Vorgabe: der des Programms).</translation>
    </message>
    <message>
        <source>Give the command after --, as in: breakeven tune PROJECT -- ./solver 200</source>
        <translation>Geben Sie den Befehl nach -- an, etwa: breakeven tune PROJECT -- ./solver 200</translation>
    </message>
    <message>
        <source>No program has been tuned in this project. Run: breakeven tune PROJECT -- COMMAND</source>
        <translation>In diesem Projekt wurde kein Programm abgestimmt. Führen Sie aus: breakeven tune PROJECT -- COMMAND</translation>
    </message>
    <message>
        <source>Name one of the tuned programs: %1</source>
        <translation>Nennen Sie eines der abgestimmten Programme: %1</translation>
    </message>
    <message>
        <source>The command holds a credential, which would travel with the bundle. Let the program read it from its environment there.</source>
        <translation>Der Befehl enthält Zugangsdaten, die mit dem Bündel reisen würden. Lassen Sie das Programm sie dort aus seiner Umgebung lesen.</translation>
    </message>
    <message>
        <source>The compile-time knob %1 is a macro, and a header that the kernel includes uses that name. Rename it, say to KNOB_%1.</source>
        <translation>Die Übersetzungs-Stellgröße %1 ist ein Makro, und ein Header, den der Kernel einbindet, verwendet diesen Namen. Benennen Sie sie um, etwa in KNOB_%1.</translation>
    </message>
    <message>
        <source>Its views need %1, which one %2 does not have; the times below pretend that it does.</source>
        <translation>Seine Views brauchen %1, was eine %2 nicht hat; die Zeiten unten tun so, als hätte sie es.</translation>
    </message>
    <message>
        <source>A step counts only the copies that the program makes now; a port that is half done needs more. Kernels that declare no counts all get one ratio to the CPU.</source>
        <translation>Ein Schritt zählt nur die Kopien, die das Programm heute macht; eine halb fertige Portierung braucht mehr. Kernel, die keine Zählwerte angeben, erhalten alle dasselbe Verhältnis zur CPU.</translation>
    </message>
    <message>
        <source>Taken for times or for chance, and not compared, were numbers in lines such as: &quot;%1&quot;.</source>
        <translation>Für Zeiten oder Zufall gehalten und nicht verglichen wurden Zahlen in Zeilen wie: „%1“.</translation>
    </message>
    <message>
        <source>For %1 it is undecided: its runs were disturbed, or scatter too much. Try more pairs, on a quiet machine.</source>
        <translation>Für %1 ist es unentschieden: Die Läufe waren gestört oder streuen zu stark. Versuchen Sie mehr Paare auf einem ruhigen Rechner.</translation>
    </message>
    <message>
        <source>If its caller keeps the arrays on the device, %1 takes %2, which is %3.</source>
        <translation>Hält der Aufrufer die Felder auf dem Gerät, braucht %1 %2, also %3.</translation>
    </message>
    <message>
        <source>How many calls of %1 are there for each copy of its arrays? Its caller is not in sight.</source>
        <translation>Wie viele Aufrufe von %1 kommen auf jede Kopie der Felder? Der Aufrufer ist nicht zu sehen.</translation>
    </message>
    <message>
        <source>%1 is at least 1</source>
        <translation>%1 ist mindestens 1</translation>
    </message>
    <message>
        <source>The copies are shared among %L1 calls, so the caller must hold the arrays in a &quot;target data&quot; region.</source>
        <translation>Die Kopien verteilen sich auf %L1 Aufrufe, daher muss der Aufrufer die Felder in einer Region „target data“ halten.</translation>
    </message>
    <message>
        <source>diff made no patch: %1</source>
        <translation>diff hat keinen Patch erzeugt: %1</translation>
    </message>
    <message>
        <source>It needs the program&apos;s data, and cannot be timed inside the program&apos;s own parallel region</source>
        <translation>Sie braucht die Daten des Programms und lässt sich in dessen paralleler Region nicht messen</translation>
    </message>
    <message>
        <source>the file has no main(); name the program&apos;s compile_commands.json</source>
        <translation>die Datei hat kein main(); geben Sie die compile_commands.json des Programms an</translation>
    </message>
    <message>
        <source>there is no target with memory of its own; install Clang and its OpenMP library, or name a compiler for a GPU</source>
        <translation>es gibt kein Ziel mit eigenem Speicher; installieren Sie Clang und seine OpenMP-Bibliothek, oder nennen Sie einen Compiler für eine GPU</translation>
    </message>
    <message>
        <source>the original does not build; give its other sources and libraries as flags.
%1</source>
        <translation>das Original lässt sich nicht bauen; geben Sie seine übrigen Quellen und Bibliotheken als Flags an.
%1</translation>
    </message>
    <message>
        <source>The port does not build:
%1</source>
        <translation>Die Portierung lässt sich nicht bauen:
%1</translation>
    </message>
    <message>
        <source>the original ends with %1; give its arguments.
%2</source>
        <translation>das Original endet mit %1; geben Sie seine Argumente an.
%2</translation>
    </message>
    <message>
        <source>Clang&apos;s host target, which is the CPU with memory of its own</source>
        <translation>Clangs Host-Ziel, also der CPU mit eigenem Speicher</translation>
    </message>
    <message>
        <source>The port&apos;s result is the original&apos;s except in numbers below 1e-10, which may be rounding errors: %1</source>
        <translation>Das Ergebnis der Portierung gleicht dem des Originals bis auf Zahlen unter 1e-10, die Rundungsfehler sein können: %1</translation>
    </message>
    <message>
        <source>The port&apos;s result is not the original&apos;s: %1</source>
        <translation>Das Ergebnis der Portierung ist nicht das des Originals: %1</translation>
    </message>
    <message>
        <source>its binary file %1 differs, which may be rounding or an error; print a checksum too</source>
        <translation>ihre Binärdatei %1 weicht ab, durch Rundung oder einen Fehler; geben Sie auch eine Prüfsumme aus</translation>
    </message>
    <message>
        <source>the program gives no result to compare; print a checksum</source>
        <translation>das Programm liefert kein Ergebnis zum Vergleichen; geben Sie eine Prüfsumme aus</translation>
    </message>
    <message>
        <source>The whole port gives the original&apos;s result (numbers compared: %L1; binary files: %2), built with %3.</source>
        <translation>Die ganze Portierung liefert das Ergebnis des Originals (verglichene Zahlen: %L1; Binärdateien: %2), gebaut mit %3.</translation>
    </message>
    <message>
        <source>The whole port is not checked: %1</source>
        <translation>Die ganze Portierung ist nicht geprüft: %1</translation>
    </message>
    <message>
        <source>Nothing uses these answers: %1.</source>
        <translation>Diese Antworten werden nirgends verwendet: %1.</translation>
    </message>
    <message>
        <source>On the device stay: %1.</source>
        <translation>Auf dem Gerät bleiben: %1.</translation>
    </message>
    <message>
        <source>the loop on line %1 inside one &quot;target data&quot; at line %2</source>
        <translation>die Schleife in Zeile %1 innerhalb eines „target data“ in Zeile %2</translation>
    </message>
    <message>
        <source>the loops on the lines %1 inside one &quot;target data&quot; at line %2</source>
        <translation>die Schleifen in den Zeilen %1 innerhalb eines „target data“ in Zeile %2</translation>
    </message>
    <message>
        <source>Arrays can stay on the device for %1. Whether that pays depends on what is asked of those loops.</source>
        <translation>Für %1 können Felder auf dem Gerät bleiben. Ob sich das lohnt, hängt von den Fragen zu diesen Schleifen ab.</translation>
    </message>
    <message>
        <source>It pays from step %L1.</source>
        <translation>Es lohnt sich ab Schritt %L1.</translation>
    </message>
    <message>
        <source>It pays at no number of steps.</source>
        <translation>Es lohnt sich bei keiner Schrittzahl.</translation>
    </message>
    <message>
        <source>With %1, the speed-up is %2× for one step and %3× for many (projected). %4 For the steps, give -D trips:%5=VALUE.</source>
        <translation>Für %1 beträgt die Beschleunigung %2× bei einem Schritt und %3× bei vielen (hochgerechnet). %4 Geben Sie die Schritte mit -D trips:%5=WERT an.</translation>
    </message>
    <message>
        <source>Offload %1.</source>
        <translation>Lagern Sie %1 aus.</translation>
    </message>
    <message>
        <source>It does not pay to offload %1.</source>
        <translation>Es lohnt sich nicht, %1 auszulagern.</translation>
    </message>
    <message>
        <source>It is not clear that it pays to offload %1.</source>
        <translation>Es ist unklar, ob es sich lohnt, %1 auszulagern.</translation>
    </message>
    <message>
        <source>The speed-up is %1× (%2 to %3, projected)</source>
        <translation>Die Beschleunigung beträgt %1× (%2 bis %3, hochgerechnet)</translation>
    </message>
    <message>
        <source>%1 for %L2 steps.</source>
        <translation>%1 bei %L2 Schritten.</translation>
    </message>
    <message>
        <source>These cannot stay on the device, and are copied for each loop that uses them: %1.</source>
        <translation>Diese können nicht auf dem Gerät bleiben und werden für jede Schleife kopiert, die sie nutzt: %1.</translation>
    </message>
    <message>
        <source>Single elements are copied for the host&apos;s code on these lines: %1.</source>
        <translation>Für den Host-Code in diesen Zeilen werden einzelne Elemente kopiert: %1.</translation>
    </message>
    <message>
        <source>The loops on these lines stay on the CPU, and count on both sides: %1.</source>
        <translation>Die Schleifen in diesen Zeilen bleiben auf der CPU und zählen auf beiden Seiten: %1.</translation>
    </message>
    <message>
        <source>The loops on these lines stay on the CPU, and their time is not known: %1.</source>
        <translation>Die Schleifen in diesen Zeilen bleiben auf der CPU, und ihre Zeit ist unbekannt: %1.</translation>
    </message>
    <message>
        <source>Until you answer, these loops are taken to make one trip: %1.</source>
        <translation>Bis Sie antworten, wird für diese Schleifen ein Durchlauf angenommen: %1.</translation>
    </message>
    <message>
        <source>Until you answer, these conditions are taken to hold half of the time: %1.</source>
        <translation>Bis Sie antworten, wird angenommen, dass diese Bedingungen in der Hälfte der Fälle gelten: %1.</translation>
    </message>
    <message>
        <source>Takes the file&apos;s flags, and the files that it calls or that call it, from this compile_commands.json or its folder.</source>
        <translation>Entnimmt die Flags der Datei und die Dateien, die sie aufruft oder die sie aufrufen, dieser compile_commands.json oder ihrem Ordner.</translation>
    </message>
    <message>
        <source>Writes the whole source for each loop and variant, and the whole port, also as a patch.</source>
        <translation>Schreibt den ganzen Quelltext für jede Schleife und Variante sowie die ganze Portierung, auch als Patch.</translation>
    </message>
    <message>
        <source>Builds, verifies and times each variant, and verifies the whole port. This runs the file&apos;s code.</source>
        <translation>Baut, prüft und misst jede Variante und prüft die ganze Portierung. Dabei läuft der Code der Datei.</translation>
    </message>
    <message>
        <source>Of the program, for the whole port and where a loop needs its data.</source>
        <translation>Des Programms, für die ganze Portierung und wo eine Schleife seine Daten braucht.</translation>
    </message>
    <message>
        <source>Checking the whole port</source>
        <translation>Die ganze Portierung wird geprüft</translation>
    </message>
    <message>
        <source>How long is %1, as a number or as in n * m? Without that, the host reads its indices before each launch.</source>
        <translation>Wie lang ist %1, als Zahl oder wie in n * m? Ohne diese Angabe liest der Host vor jedem Start die Indizes.</translation>
    </message>
    <message>
        <source>it is compiled with other macros</source>
        <translation>sie wird mit anderen Makros übersetzt</translation>
    </message>
    <message>
        <source>it is in another language</source>
        <translation>sie ist in einer anderen Sprache geschrieben</translation>
    </message>
    <message>
        <source>%1 is not read with it: %2.</source>
        <translation>%1 wird nicht mitgelesen: %2.</translation>
    </message>
    <message>
        <source>No more than %1 other files are read with it.</source>
        <translation>Es werden höchstens %1 weitere Dateien mitgelesen.</translation>
    </message>
    <message>
        <source>The original races on %1, which its threads write with no atomic; so does every variant.</source>
        <translation>Das Original hat ein Data Race auf %1, das seine Threads ohne atomic schreiben; jede Variante ebenso.</translation>
    </message>
    <message>
        <source>The original races on %1, which no clause names. The variants add %2.</source>
        <translation>Das Original hat ein Data Race auf %1, das keine Klausel nennt. Die Varianten ergänzen %2.</translation>
    </message>
    <message>
        <source>each thread has a %1 of its own, on which the result depends; declare it in the loop, or name it in a reduction clause</source>
        <translation>jeder Thread hat ein eigenes %1, von dem das Ergebnis abhängt; deklarieren Sie es in der Schleife, oder nennen Sie es in einer reduction-Klausel</translation>
    </message>
    <message>
        <source>Only its mark says that %1 and %2 never overlap. If they do, the original races, and no variant is right.</source>
        <translation>Nur ihre Markierung besagt, dass sich %1 und %2 nie überlappen. Tun sie es, hat das Original ein Data Race, und keine Variante ist richtig.</translation>
    </message>
    <message>
        <source>The indices of %1 on lines %2 and %3 never meet at these values. If they do at others, the original races, and so does every variant.</source>
        <translation>Die Indizes von %1 in den Zeilen %2 und %3 treffen sich bei diesen Werten nie. Tun sie es bei anderen, hat das Original ein Data Race, und jede Variante ebenso.</translation>
    </message>
    <message>
        <source>Only its mark says that the indices of %1 on lines %2 and %3 never meet. If they do, the original races, and so does every variant.</source>
        <translation>Nur ihre Markierung besagt, dass sich die Indizes von %1 in den Zeilen %2 und %3 nie treffen. Tun sie es, hat das Original ein Data Race, und jede Variante ebenso.</translation>
    </message>
    <message>
        <source>The original may race: %1.</source>
        <translation>Das Original hat womöglich ein Data Race: %1.</translation>
    </message>
    <message>
        <source>Its template was read as the instance %1. Other instances are rewritten with it, and have other costs.</source>
        <translation>Ihr Template wurde als die Instanz %1 gelesen. Andere Instanzen werden mit umgeschrieben und haben andere Kosten.</translation>
    </message>
    <message>
        <source>The loop is marked as parallel, but there is %1.</source>
        <translation>Die Schleife ist als parallel markiert, doch dagegen spricht: %1.</translation>
    </message>
    <message>
        <source>No loop of %1 is marked with &quot;#pragma omp parallel for&quot;, &quot;omp for&quot; or &quot;omp target&quot;. Mark one, or choose one with --line. There are loops on the lines %2</source>
        <translation>Keine Schleife von %1 ist mit „#pragma omp parallel for“, „omp for“ oder „omp target“ markiert. Markieren Sie eine, oder wählen Sie eine mit --line. Schleifen stehen in den Zeilen %2</translation>
    </message>
    <message>
        <source>Loops are read from C and C++ only. A Fortran routine can be tuned and projected as a kernel (breakeven new --template fortran), and a whole Fortran program can be traced (breakeven trace).</source>
        <translation>Schleifen werden nur aus C und C++ gelesen. Eine Fortran-Routine lässt sich als Kernel abstimmen und hochrechnen (breakeven new --template fortran), und ein ganzes Fortran-Programm lässt sich aufzeichnen (breakeven trace).</translation>
    </message>
    <message>
        <source>Valid configs: %1.</source>
        <translation>Gültige Konfigurationen: %1.</translation>
    </message>
    <message>
        <source>Valid configs: at least %1.</source>
        <translation>Gültige Konfigurationen: mindestens %1.</translation>
    </message>
    <message>
        <source>Does not start from the project&apos;s other studies of the kernel.</source>
        <translation>Geht nicht von den anderen Studien des Kernels im Projekt aus.</translation>
    </message>
    <message>
        <source>The search starts from these studies of the same kernel: %1.</source>
        <translation>Die Suche geht von diesen Studien desselben Kernels aus: %1.</translation>
    </message>
    <message>
        <source>The grid has %1 configs.</source>
        <translation>Das Gitter hat %1 Konfigurationen.</translation>
    </message>
    <message>
        <source>The grid has over %1 configs.</source>
        <translation>Das Gitter hat über %1 Konfigurationen.</translation>
    </message>
    <message>
        <source>Give it a budget of trials or time, or fewer values.</source>
        <translation>Geben Sie ein Budget an Versuchen oder Zeit an, oder weniger Werte.</translation>
    </message>
    <message>
        <source>Noise floor, median</source>
        <translation>Rauschgrenze, Median</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>A member is not followed. Copy it to a plain pointer before the loop, and use that.</source>
        <translation>Ein Member wird nicht verfolgt. Kopieren Sie es vor der Schleife in einen einfachen Zeiger und verwenden Sie diesen.</translation>
    </message>
    <message>
        <source>A pointer into it is stored, moved or taken where it cannot be followed. Keep it in plain variables and arguments.</source>
        <translation>Ein Zeiger darauf wird so gespeichert, verschoben oder übernommen, dass er nicht verfolgt werden kann. Halten Sie ihn in einfachen Variablen und Argumenten.</translation>
    </message>
    <message>
        <source>It has no name at line %1. Allocate it before that.</source>
        <translation>In Zeile %1 hat es keinen Namen. Legen Sie es davor an.</translation>
    </message>
    <message>
        <source>Its length cannot be named at line %1. Keep the size of its allocation in a variable that does not change.</source>
        <translation>Seine Länge lässt sich in Zeile %1 nicht angeben. Halten Sie die Größe seiner Allokation in einer Variablen, die sich nicht ändert.</translation>
    </message>
    <message>
        <source>On line %1 it is allocated, freed or given to a call that goes on using it.</source>
        <translation>In Zeile %1 wird es angelegt, freigegeben oder einem Aufruf übergeben, der es weiter verwendet.</translation>
    </message>
    <message>
        <source>Line %1 may leave the loop for code that reads it. Set a flag there, and leave after the loop.</source>
        <translation>Zeile %1 kann die Schleife verlassen, zu Code, der es liest. Setzen Sie dort ein Flag und springen Sie erst nach der Schleife.</translation>
    </message>
    <message>
        <source>At some values the loop on line %1 runs on the host.</source>
        <translation>Bei manchen Werten läuft die Schleife in Zeile %1 auf dem Host.</translation>
    </message>
    <message>
        <source>Line %1 has a return, a goto, a label or a throw. A break would do.</source>
        <translation>Zeile %1 enthält ein return, ein goto, eine Marke oder ein throw. Ein break wäre möglich.</translation>
    </message>
    <message>
        <source>No array can stay on the device around line %1.</source>
        <translation>Um Zeile %1 kann kein Array auf dem Gerät bleiben.</translation>
    </message>
    <message>
        <source>Whole arrays are copied for the host&apos;s code on these lines: %1.</source>
        <translation>Für den Code des Hosts in diesen Zeilen werden ganze Arrays kopiert: %1.</translation>
    </message>
    <message>
        <source>The loops on these lines can be marked, or chosen by their line, to join the region: %1.</source>
        <translation>Die Schleifen in diesen Zeilen können markiert oder über ihre Zeile gewählt werden, um zur Region zu gehören: %1.</translation>
    </message>
    <message>
        <source>A second objective, for a Pareto front: energy, memory, error or none.</source>
        <translation>Ein zweites Ziel, für eine Pareto-Front: energy, memory, error oder none.</translation>
    </message>
    <message>
        <source>The relative error that the best config may have; precision is then tuned too. 0 for no limit.</source>
        <translation>Der relative Fehler, den die beste Konfiguration haben darf; dann wird auch precision abgestimmt. 0 für keine Grenze.</translation>
    </message>
    <message>
        <source>On %1 the smaller size ranks configs otherwise, so its screens are set aside.</source>
        <translation>Auf %1 ordnet die kleinere Größe die Konfigurationen anders, daher wird die Vorauswahl verworfen.</translation>
    </message>
    <message>
        <source>On %1, configs are screened at %2 before they get a trial.</source>
        <translation>Auf %1 werden Konfigurationen bei %2 vorausgewählt, bevor sie einen Versuch erhalten.</translation>
    </message>
    <message>
        <source>it was stopped after %1, as it could no longer be the fastest</source>
        <translation>er wurde nach %1 abgebrochen, da er nicht mehr der schnellste sein konnte</translation>
    </message>
    <message>
        <source>its %1 is unavailable: %2</source>
        <translation>sein Messwert %1 ist nicht verfügbar: %2</translation>
    </message>
    <message>
        <source>the default config&apos;s output is no reference</source>
        <translation>die Ausgabe der Standardkonfiguration ist keine Referenz</translation>
    </message>
    <message>
        <source>The error is measured only for kernels, against their reference</source>
        <translation>Der Fehler wird nur für Kernel gemessen, gegen ihre Referenz</translation>
    </message>
    <message>
        <source>The study %1 has trials on %2 that were measured without %3. Use another study for this objective.</source>
        <translation>Die Studie %1 hat Versuche auf %2, die ohne %3 gemessen wurden. Verwenden Sie für dieses Ziel eine andere Studie.</translation>
    </message>
    <message>
        <source>A second objective is energy, memory or error, not &quot;%1&quot;</source>
        <translation>Ein zweites Ziel ist energy, memory oder error, nicht „%1“</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>Relativer Fehler</translation>
    </message>
    <message>
        <source>The error of %1 is not known: %2</source>
        <translation>Der Fehler von %1 ist nicht bekannt: %2</translation>
    </message>
    <message>
        <source>%1: the limit is %2, and the least is %3.</source>
        <translation>%1: Die Grenze ist %2, das Minimum %3.</translation>
    </message>
    <message>
        <source>No trial keeps the limits.</source>
        <translation>Kein Versuch hält die Grenzen ein.</translation>
    </message>
    <message>
        <source>The host uses it on line %1, where no update can stand. Make that use a statement of its own in the loop, on one thread, and with no default(none) around it.</source>
        <translation>Der Host verwendet es in Zeile %1, wo kein Update stehen kann. Machen Sie daraus eine eigene Anweisung in der Schleife, auf einem Thread und ohne default(none) darum.</translation>
    </message>
    <message>
        <source>On line %1 an inner or private variable hides its name, or one in its length. Rename that variable.</source>
        <translation>In Zeile %1 verdeckt eine innere oder private Variable seinen Namen oder einen in seiner Länge. Benennen Sie diese Variable um.</translation>
    </message>
    <message>
        <source>The bytes that the best config may use, such as 2e9; 0 for no limit.</source>
        <translation>Die Bytes, die die beste Konfiguration belegen darf, etwa 2e9; 0 für keine Grenze.</translation>
    </message>
</context>
<context>
    <name>TraceDialog</name>
    <message>
        <source>Trace a program</source>
        <translation>Programm aufzeichnen</translation>
    </message>
    <message>
        <source>The program is neither changed nor rebuilt. Choose three or four values of each input, with runs of a few seconds at most; every combination is run.</source>
        <translation>Das Programm wird weder verändert noch neu gebaut. Wählen Sie je Eingabe drei oder vier Werte, mit Läufen von höchstens einigen Sekunden; jede Kombination wird ausgeführt.</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation>&amp;Eingaben</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Repeats</source>
        <translation>&amp;Wiederholungen</translation>
    </message>
    <message>
        <source>Record &amp;MPI calls</source>
        <translation>&amp;MPI-Aufrufe aufzeichnen</translation>
    </message>
    <message>
        <source>Record &amp;Kokkos kernels</source>
        <translation>&amp;Kokkos-Kernel aufzeichnen</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Aufzeichnen</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Tune a program&apos;s kernels</source>
        <translation>Die Kernels eines Programms abstimmen</translation>
    </message>
    <message>
        <source>Its tiles, team sizes and declared knobs are tuned as it runs, with no edit of its source. Its Kokkos must be built with tuning on. Choose a run of a few seconds: it is run about twenty times, and each result is compared with an untuned run&apos;s.</source>
        <translation>Seine Kacheln, Teamgrößen und deklarierten Stellgrößen werden im Lauf abgestimmt, ohne Änderung seines Quelltexts. Sein Kokkos muss mit Tuning gebaut sein. Wählen Sie einen Lauf von wenigen Sekunden: Es läuft etwa zwanzigmal, und jedes Ergebnis wird mit dem eines Laufs ohne Abstimmung verglichen.</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Result file</source>
        <translation>&amp;Ergebnisdatei</translation>
    </message>
    <message>
        <source>none: what it prints is compared</source>
        <translation>keine: seine Ausgabe wird verglichen</translation>
    </message>
    <message>
        <source>&amp;Tolerance</source>
        <translation>&amp;Toleranz</translation>
    </message>
    <message>
        <source>Your own c&amp;heck</source>
        <translation>Eigene &amp;Prüfung</translation>
    </message>
    <message>
        <source>Runs to &amp;search</source>
        <translation>Läufe für die &amp;Suche</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>The tolerance is a number from 0 to 1, such as 1e-6</source>
        <translation>Die Toleranz ist eine Zahl von 0 bis 1, etwa 1e-6</translation>
    </message>
</context>
<context>
    <name>breakeven::AccuracyPlot</name>
    <message>
        <source>Measured kernel time</source>
        <translation>Gemessene Kernel-Zeit</translation>
    </message>
    <message>
        <source>Measured transfer time</source>
        <translation>Gemessene Transferzeit</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>Vorhersage gegen Messung</translation>
    </message>
    <message>
        <source>Predicted beforehand</source>
        <translation>Vorab vorhergesagt</translation>
    </message>
    <message>
        <source>Host devices transfer nothing. Choose the kernel time, or sweep a GPU.</source>
        <translation>Host-Geräte übertragen nichts. Wählen Sie die Kernel-Zeit, oder messen Sie eine GPU.</translation>
    </message>
    <message>
        <source>No trial has been predicted yet. Press Run: from a device&apos;s second trial on, each is predicted before it is measured.</source>
        <translation>Noch wurde kein Versuch vorhergesagt. Drücken Sie Start: Ab dem zweiten Versuch eines Geräts wird jeder vor der Messung vorhergesagt.</translation>
    </message>
    <message>
        <source>%1: each trial predicted, then measured</source>
        <translation>%1: jeder Versuch vorhergesagt, dann gemessen</translation>
    </message>
    <message>
        <source>Imported kernel time</source>
        <translation>Importierte Kernel-Zeit</translation>
    </message>
    <message>
        <source>Predicted while held out</source>
        <translation>Vorhersage (zurückgehalten)</translation>
    </message>
    <message>
        <source>Choose Study &gt; Train afresh, to predict these trials while they are held out.</source>
        <translation>Wählen Sie Studie &gt; Neu trainieren, um diese Versuche zurückzuhalten und vorherzusagen.</translation>
    </message>
    <message>
        <source>Of imported trials, only the kernel time is predicted while they are held out.</source>
        <translation>Bei zurückgehaltenen importierten Versuchen wird nur die Kernel-Zeit vorhergesagt.</translation>
    </message>
    <message>
        <source>%1: each trial predicted by a model that had not seen it</source>
        <translation>%1: jeder Versuch von einem Modell vorhergesagt, das ihn nicht kannte</translation>
    </message>
    <message>
        <source>Measured cost, with transfers</source>
        <translation>Gemessene Kosten, mit Transfers</translation>
    </message>
</context>
<context>
    <name>breakeven::Actions</name>
    <message>
        <source>&amp;New study…</source>
        <translation>&amp;Neue Studie…</translation>
    </message>
    <message>
        <source>Choose a kernel to measure and tune</source>
        <translation>Einen Kernel zum Messen und Optimieren wählen</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the seismic &amp;example</source>
        <translation>Seis&amp;mik-Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Stop the sweep before opening another file.</source>
        <translation>Stoppen Sie die Messreihe, bevor Sie eine andere Datei öffnen.</translation>
    </message>
    <message>
        <source>Already running</source>
        <translation>Läuft bereits</translation>
    </message>
    <message>
        <source>The project is being opened</source>
        <translation>Das Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>Open a project or make a study first</source>
        <translation>Öffnen Sie zuerst ein Projekt, oder legen Sie eine Studie an</translation>
    </message>
    <message>
        <source>Stop the sweep first</source>
        <translation>Stoppen Sie zuerst die Messreihe</translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation>Es gibt noch keine Versuche; drücken Sie Start</translation>
    </message>
    <message>
        <source>Looking for kernels</source>
        <translation>Kernel werden gesucht</translation>
    </message>
    <message>
        <source>No project is open</source>
        <translation>Kein Projekt ist geöffnet</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>Weite&amp;r</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Sta&amp;rt</translation>
    </message>
    <message>
        <source>No sweep is running</source>
        <translation>Es läuft keine Messreihe</translation>
    </message>
    <message>
        <source>There is no study of a kernel</source>
        <translation>Es gibt keine Studie zu einem Kernel</translation>
    </message>
    <message>
        <source>No trial is selected</source>
        <translation>Kein Versuch ist ausgewählt</translation>
    </message>
    <message>
        <source>A copy of it: ISO and TTI stencils, already measured</source>
        <translation>Eine Kopie davon: ISO- und TTI-Stencils, bereits gemessen</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt &amp;schließen</translation>
    </message>
    <message>
        <source>Go back to the start page; all is saved</source>
        <translation>Zurück zur Startseite; alles ist gespeichert</translation>
    </message>
    <message>
        <source>Import a &amp;bundle&apos;s results…</source>
        <translation>Bünde&amp;lergebnisse importieren…</translation>
    </message>
    <message>
        <source>What a bundle measured on another machine</source>
        <translation>Was ein Bündel auf einem anderen Rechner gemessen hat</translation>
    </message>
    <message>
        <source>The study has jobs in the queue already</source>
        <translation>Die Studie hat schon Jobs in der Warteschlange</translation>
    </message>
    <message>
        <source>In the setup, choose only devices of a cluster with Slurm</source>
        <translation>Wählen Sie in den Einstellungen nur Geräte eines Clusters mit Slurm</translation>
    </message>
    <message>
        <source>&amp;Import timings…</source>
        <translation>Zeiten &amp;importieren…</translation>
    </message>
    <message>
        <source>A table, or the results of Kernel Tuner or KTT, as a study</source>
        <translation>Eine Tabelle oder Ergebnisse von Kernel Tuner oder KTT als Studie</translation>
    </message>
    <message>
        <source>New &amp;kernel…</source>
        <translation>Neuer &amp;Kernel…</translation>
    </message>
    <message>
        <source>Tune a loop of your own, in Kokkos, C or Fortran</source>
        <translation>Eine eigene Schleife in Kokkos, C oder Fortran optimieren</translation>
    </message>
    <message>
        <source>&amp;Add a kernel&apos;s folder…</source>
        <translation>Kernel-&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>A study of a kernel that you have written already</source>
        <translation>Eine Studie zu einem Kernel, den Sie schon geschrieben haben</translation>
    </message>
    <message>
        <source>Any command, with knobs as arguments or variables</source>
        <translation>Ein beliebiger Befehl, mit Stellgrößen als Argumenten oder Variablen</translation>
    </message>
    <message>
        <source>A .breakeven file or a set-up; you can also drop one here</source>
        <translation>Eine .breakeven-Datei oder Einstellungen; auch per Ziehen hierher</translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;Set-ups (*setup.json);;All files (*)</source>
        <translation>Breakeven-Projekte (*.breakeven);;Einstellungen (*setup.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The study is of no kernel of your own</source>
        <translation>Die Studie betrifft keinen eigenen Kernel</translation>
    </message>
    <message>
        <source>The study is of no code of your own</source>
        <translation>Die Studie betrifft keinen eigenen Code</translation>
    </message>
    <message>
        <source>The project needs two studies</source>
        <translation>Das Projekt braucht zwei Studien</translation>
    </message>
    <message>
        <source>Open a source</source>
        <translation>Quelltext öffnen</translation>
    </message>
    <message>
        <source>C and C++ (*.c *.cc *.cpp *.cxx *.h *.hpp);;All files (*)</source>
        <translation>C und C++ (*.c *.cc *.cpp *.cxx *.h *.hpp);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reco&amp;ver a damaged project…</source>
        <translation>Beschädigtes Projekt &amp;retten…</translation>
    </message>
    <message>
        <source>Make a new project from it and the copy that was kept of it</source>
        <translation>Daraus und aus der aufbewahrten Kopie ein neues Projekt erstellen</translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;All files (*)</source>
        <translation>Breakeven-Projekte (*.breakeven);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>%1 wird gerettet</translation>
    </message>
    <message>
        <source>The language will change at the next start.</source>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>Select a study in the tree</source>
        <translation>Wählen Sie im Baum eine Studie</translation>
    </message>
    <message>
        <source>This page has nothing to export</source>
        <translation>Diese Seite hat nichts zu exportieren</translation>
    </message>
    <message>
        <source>Run this study &amp;only</source>
        <translation>&amp;Nur diese Studie starten</translation>
    </message>
    <message>
        <source>Sweep this study alone</source>
        <translation>Nur diese Studie messen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Wait after the present trial</source>
        <translation>Nach dem laufenden Versuch warten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>End the sweep, or cancel the study&apos;s queued jobs; finished trials are kept</source>
        <translation>Die Messreihe beenden oder eingereihte Jobs der Studie abbrechen; fertige Versuche bleiben erhalten</translation>
    </message>
    <message>
        <source>&amp;Train afresh</source>
        <translation>Neu &amp;trainieren</translation>
    </message>
    <message>
        <source>Train on all trials, and test on held-out ones</source>
        <translation>Mit allen Versuchen trainieren und an zurückgehaltenen testen</translation>
    </message>
    <message>
        <source>Code and &amp;data…</source>
        <translation>&amp;Code und Daten…</translation>
    </message>
    <message>
        <source>The study&apos;s command, compile-time knobs, input arrays and tolerances</source>
        <translation>Befehl, Build-Stellgrößen, Eingabe-Arrays und Toleranzen der Studie</translation>
    </message>
    <message>
        <source>B&amp;uild</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>Build the kernel, and show the compiler&apos;s errors</source>
        <translation>Den Kernel bauen und die Fehler des Compilers zeigen</translation>
    </message>
    <message>
        <source>Open &amp;folder</source>
        <translation>Ordner ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Open the folder of the study&apos;s code</source>
        <translation>Den Ordner mit dem Code der Studie öffnen</translation>
    </message>
    <message>
        <source>Co&amp;mpare two studies…</source>
        <translation>Zwei Studien &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Is one study, or build, slower than another?</source>
        <translation>Ist eine von zwei Studien oder einer von zwei Builds langsamer?</translation>
    </message>
    <message>
        <source>&amp;Queue as a job array…</source>
        <translation>Als &amp;Job-Array einreihen…</translation>
    </message>
    <message>
        <source>Let Slurm measure the study while Breakeven is closed</source>
        <translation>Slurm die Studie messen lassen, während Breakeven geschlossen ist</translation>
    </message>
    <message>
        <source>Make a &amp;bundle…</source>
        <translation>&amp;Bündel erstellen…</translation>
    </message>
    <message>
        <source>A folder that measures the study on a machine with no Breakeven</source>
        <translation>Ein Ordner, der die Studie auf einem Rechner ohne Breakeven misst</translation>
    </message>
    <message>
        <source>&amp;Copy sweep command</source>
        <translation>sweep-Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>The command that sweeps this study as it is set up</source>
        <translation>Der Befehl, der diese Studie mit ihren Einstellungen misst</translation>
    </message>
    <message>
        <source>C&amp;lear selection</source>
        <translation>Aus&amp;wahl aufheben</translation>
    </message>
    <message>
        <source>Show the best trial again</source>
        <translation>Wieder den besten Versuch zeigen</translation>
    </message>
    <message>
        <source>Summar&amp;y</source>
        <translation>Zusammen&amp;fassung</translation>
    </message>
    <message>
        <source>The answer of each item of the project</source>
        <translation>Die Antwort jedes Eintrags im Projekt</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Studie</translation>
    </message>
    <message>
        <source>The study that was shown last</source>
        <translation>Die zuletzt gezeigte Studie</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Geräte</translation>
    </message>
    <message>
        <source>Calibrate devices, and add GPUs, clusters and profiles</source>
        <translation>Geräte kalibrieren sowie GPUs, Cluster und Profile hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Machines</source>
        <translation>&amp;Maschinen</translation>
    </message>
    <message>
        <source>Rank CPU nodes and GPUs for one job, at any size</source>
        <translation>CPU-Knoten und GPUs für eine Aufgabe beliebiger Größe ordnen</translation>
    </message>
    <message>
        <source>Which machine should run a job?</source>
        <translation>Welche Maschine passt zur Aufgabe?</translation>
    </message>
    <message>
        <source>CPU nodes against GPUs, for the seismic example at any size</source>
        <translation>CPU-Knoten gegen GPUs, für das Seismik-Beispiel in jeder Größe</translation>
    </message>
    <message>
        <source>S&amp;uite</source>
        <translation>S&amp;uite</translation>
    </message>
    <message>
        <source>What each device is good for, by the thirteen dwarfs</source>
        <translation>Wofür jedes Gerät taugt, nach den dreizehn Dwarfs</translation>
    </message>
    <message>
        <source>C&amp;haracterise this machine…</source>
        <translation>Rechner &amp;charakterisieren…</translation>
    </message>
    <message>
        <source>Run the suite of dwarfs on every device</source>
        <translation>Die Suite der Dwarfs auf jedem Gerät ausführen</translation>
    </message>
    <message>
        <source>S&amp;ources</source>
        <translation>&amp;Quellen</translation>
    </message>
    <message>
        <source>Whether and how to offload the loops of a source</source>
        <translation>Ob und wie die Schleifen eines Quelltexts auszulagern sind</translation>
    </message>
    <message>
        <source>Advise on a sou&amp;rce…</source>
        <translation>Beratung zu &amp;Quelltext…</translation>
    </message>
    <message>
        <source>Read a C or C++ file, and judge its OpenMP loops</source>
        <translation>Eine C- oder C++-Datei lesen und ihre OpenMP-Schleifen beurteilen</translation>
    </message>
    <message>
        <source>&amp;Pipelines</source>
        <translation>&amp;Pipelines</translation>
    </message>
    <message>
        <source>Place a whole pipeline of calls on devices</source>
        <translation>Eine ganze Pipeline von Aufrufen auf Geräte verteilen</translation>
    </message>
    <message>
        <source>Pro&amp;grams</source>
        <translation>Pr&amp;ogramme</translation>
    </message>
    <message>
        <source>Trace a whole program small, and predict it large</source>
        <translation>Ein ganzes Programm im Kleinen aufzeichnen und im Großen vorhersagen</translation>
    </message>
    <message>
        <source>&amp;Forecast a program…</source>
        <translation>Programm &amp;vorhersagen…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>Write what this page has to a file</source>
        <translation>Den Inhalt dieser Seite in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Tune a &amp;program&apos;s arguments…</source>
        <translation>Argumente eines &amp;Programms abstimmen…</translation>
    </message>
    <message>
        <source>Tune a program&apos;s k&amp;ernels…</source>
        <translation>Kernels eines Progra&amp;mms abstimmen…</translation>
    </message>
    <message>
        <source>Tiles, teams and knobs inside a Kokkos program, with no edit of its source</source>
        <translation>Kacheln, Teams und Stellgrößen in einem Kokkos-Programm, ohne Änderung seines Quelltexts</translation>
    </message>
</context>
<context>
    <name>breakeven::AdvicePanel</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Features, with operations for one outer iteration</source>
        <translation>Merkmale, mit Operationen je äußerer Iteration</translation>
    </message>
    <message>
        <source>&lt;b&gt;Not %1:&lt;/b&gt; %2.</source>
        <translation>&lt;b&gt;Nicht %1:&lt;/b&gt; %2.</translation>
    </message>
    <message>
        <source> Now %L1.</source>
        <translation> Derzeit %L1.</translation>
    </message>
    <message>
        <source>How many trips does the loop on line %1 make?</source>
        <translation>Wie viele Durchläufe macht die Schleife in Zeile %1?</translation>
    </message>
    <message>
        <source>How often does the condition on line %1 hold, from 0 to 1?</source>
        <translation>Wie oft gilt die Bedingung in Zeile %1, von 0 bis 1?</translation>
    </message>
</context>
<context>
    <name>breakeven::AdviseController</name>
    <message>
        <source>Building and measuring the variants</source>
        <translation>Varianten werden gebaut und gemessen</translation>
    </message>
    <message>
        <source>Measuring generated loops</source>
        <translation>Erzeugte Schleifen werden gemessen</translation>
    </message>
    <message>
        <source>Sources written to %1: %2</source>
        <translation>Quelltexte nach %1 geschrieben: %2</translation>
    </message>
    <message>
        <source>Press Options, and name the folder of that header, or your compile_commands.json.</source>
        <translation>Drücken Sie Optionen, und nennen Sie den Ordner dieses Headers oder Ihre compile_commands.json.</translation>
    </message>
</context>
<context>
    <name>breakeven::AdvisePage</name>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>&amp;Measure…</source>
        <translation>&amp;Messen…</translation>
    </message>
    <message>
        <source>&amp;Train for this machine…</source>
        <translation>Hier &amp;trainieren…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>What the variant changes</source>
        <translation>Was die Variante ändert</translation>
    </message>
    <message>
        <source>Open a C or C++ file, or drop one here. Each of its OpenMP loops gets a verdict: whether to offload it, in which way, and from which size.

Reading a file runs nothing of it.</source>
        <translation>Öffnen Sie eine C- oder C++-Datei, oder ziehen Sie eine hierher. Jede ihrer OpenMP-Schleifen erhält ein Urteil: ob, wie und ab welcher Größe sie auszulagern ist.

Beim Lesen wird nichts aus der Datei ausgeführt.</translation>
    </message>
    <message>
        <source>Open a sou&amp;rce…</source>
        <translation>&amp;Quelltext öffnen…</translation>
    </message>
    <message>
        <source>A double click on a loop, or Return, adds it to those that are analysed, or takes it out</source>
        <translation>Ein Doppelklick auf eine Schleife oder die Eingabetaste nimmt sie in die Analyse auf oder wieder heraus</translation>
    </message>
    <message>
        <source>Nothing: this is the source as it stands.</source>
        <translation>Nichts: Dies ist der unveränderte Quelltext.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>Advise</source>
        <translation>Beratung</translation>
    </message>
    <message>
        <source>The source is being read</source>
        <translation>Der Quelltext wird gelesen</translation>
    </message>
    <message>
        <source>There is no loop yet</source>
        <translation>Es gibt noch keine Schleife</translation>
    </message>
    <message>
        <source>Open a source first</source>
        <translation>Öffnen Sie zuerst einen Quelltext</translation>
    </message>
    <message>
        <source>Macros, headers and compile_commands.json</source>
        <translation>Makros, Header und compile_commands.json</translation>
    </message>
    <message>
        <source>Build, verify and time the variants</source>
        <translation>Die Varianten bauen, prüfen und messen</translation>
    </message>
    <message>
        <source>Measure generated loops, and predict from them</source>
        <translation>Erzeugte Schleifen messen und daraus vorhersagen</translation>
    </message>
    <message>
        <source>The edit that makes the variant &quot;%1&quot;</source>
        <translation>Die Änderung, die die Variante „%1“ ergibt</translation>
    </message>
    <message>
        <source>Show the whole &amp;port</source>
        <translation>Ganze &amp;Portierung zeigen</translation>
    </message>
    <message>
        <source>The whole port, and a source for each loop and variant…</source>
        <translation>Die ganze Portierung und ein Quelltext für jede Schleife und Variante…</translation>
    </message>
    <message>
        <source>The edits that make the whole port</source>
        <translation>Die Änderungen für die ganze Portierung</translation>
    </message>
</context>
<context>
    <name>breakeven::BackgroundJobs</name>
    <message>
        <source>Calibrating %1</source>
        <translation>%1 wird kalibriert</translation>
    </message>
    <message>
        <source>Building a worker, which takes minutes</source>
        <translation>Ein Worker wird gebaut, das dauert Minuten</translation>
    </message>
    <message>
        <source>The worker %1 is built.</source>
        <translation>Der Worker %1 ist gebaut.</translation>
    </message>
    <message>
        <source>%1: connecting</source>
        <translation>%1: Verbindungsaufbau</translation>
    </message>
    <message>
        <source>%1 can be used.</source>
        <translation>%1 ist nutzbar.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Making a bundle</source>
        <translation>Bündel wird erstellt</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>%1: replaying</source>
        <translation>%1: Wiedergabe läuft</translation>
    </message>
    <message>
        <source>The time did not reach for all trials. Run goes on from here.</source>
        <translation>Die Zeit reichte nicht für alle Versuche. Start setzt hier fort.</translation>
    </message>
    <message>
        <source>Starting the suite</source>
        <translation>Suite wird gestartet</translation>
    </message>
    <message>
        <source>Testing %1</source>
        <translation>Teste %1</translation>
    </message>
</context>
<context>
    <name>breakeven::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>breakeven::BestPanel</name>
    <message>
        <source>Best configs</source>
        <translation>Beste Konfigurationen</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>The command &quot;best&quot; lists all %L1</source>
        <translation>Der Befehl &quot;best&quot; listet alle %L1 auf</translation>
    </message>
</context>
<context>
    <name>breakeven::BreakdownPlot</name>
    <message>
        <source>Where the time goes</source>
        <translation>Wo die Zeit bleibt</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>Noch wurde nichts gemessen. Drücken Sie Start.</translation>
    </message>
    <message>
        <source>the best config</source>
        <translation>die beste Konfiguration</translation>
    </message>
    <message>
        <source>its bytes at %1 bandwidth</source>
        <translation>ihre Bytes bei voller Bandbreite (%1)</translation>
    </message>
    <message>
        <source>its flops at the peak</source>
        <translation>ihre Flops bei Spitzenleistung</translation>
    </message>
    <message>
        <source>its launches</source>
        <translation>ihre Starts</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>%1: one call, %2</source>
        <translation>%1: ein Aufruf, %2</translation>
    </message>
    <message>
        <source>%1: one call, %2; no roofs are known</source>
        <translation>%1: ein Aufruf, %2; keine Dächer bekannt</translation>
    </message>
</context>
<context>
    <name>breakeven::CodeDialog</name>
    <message>
        <source>one a line: %1</source>
        <translation>je Zeile: %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Steps and devices</source>
        <translation>Schritte und Geräte</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Hochrechnung</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Result of the test</source>
        <translation>Testergebnis</translation>
    </message>
    <message>
        <source>Test runs it once, with the first value of each size and knob.</source>
        <translation>Testen führt es einmal aus, mit dem ersten Wert jeder Größe und Stellgröße.</translation>
    </message>
    <message>
        <source>The command is missing.</source>
        <translation>Der Befehl fehlt.</translation>
    </message>
    <message>
        <source>The kernel&apos;s folder is missing.</source>
        <translation>Der Kernel-Ordner fehlt.</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Before a port exists, declare the part that would move to a GPU. The Offload tab then projects it onto any GPU&apos;s profile.</source>
        <translation>Solange es keine Portierung gibt, beschreiben Sie den Teil, der auf eine GPU käme. Der Reiter Auslagerung rechnet ihn dann auf jedes GPU-Profil hoch.</translation>
    </message>
</context>
<context>
    <name>breakeven::ComparisonPlot</name>
    <message>
        <source>There is no comparison yet.</source>
        <translation>Es gibt noch keinen Vergleich.</translation>
    </message>
    <message>
        <source>1 call per transfer</source>
        <translation>1 Aufruf je Transfer</translation>
    </message>
    <message>
        <source>%L1 calls per transfer</source>
        <translation>%L1 Aufrufe je Transfer</translation>
    </message>
</context>
<context>
    <name>breakeven::ConvergencePlot</name>
    <message>
        <source>Best so far</source>
        <translation>Bisher bester Wert</translation>
    </message>
    <message>
        <source>Trials at this size</source>
        <translation>Versuche dieser Größe</translation>
    </message>
    <message>
        <source>No trial of this size has succeeded. Select one to see why.</source>
        <translation>Kein Versuch dieser Größe war erfolgreich. Wählen Sie einen, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>Noch wurde nichts gemessen. Drücken Sie Start.</translation>
    </message>
    <message>
        <source>%1: imported</source>
        <translation>%1: importiert</translation>
    </message>
    <message>
        <source>%1: measured</source>
        <translation>%1: gemessen</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>Versuch %1</translation>
    </message>
</context>
<context>
    <name>breakeven::CoveragePlot</name>
    <message>
        <source>Coverage of the intervals</source>
        <translation>Abdeckung der Intervalle</translation>
    </message>
    <message>
        <source>Stated</source>
        <translation>Angegeben</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>as stated</source>
        <translation>wie angegeben</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
</context>
<context>
    <name>breakeven::DevicesPage</name>
    <message>
        <source>Devices, clusters and profiles</source>
        <translation>Geräte, Cluster und Profile</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Add a cluster…</source>
        <translation>Cluster hinzufügen…</translation>
    </message>
    <message>
        <source>Build for a GPU…</source>
        <translation>Für GPU bauen…</translation>
    </message>
    <message>
        <source>Add a profile…</source>
        <translation>Profil hinzufügen…</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>Profile (*.json)</translation>
    </message>
</context>
<context>
    <name>breakeven::DiagnosisPanel</name>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Compare machines</source>
        <translation>Maschinen vergleichen</translation>
    </message>
    <message>
        <source>It is known once a trial has succeeded.</source>
        <translation>Das ist bekannt, sobald ein Versuch gelungen ist.</translation>
    </message>
    <message>
        <source>Measures the device&apos;s roofs, which takes a few seconds</source>
        <translation>Misst die Obergrenzen des Geräts, was einige Sekunden dauert</translation>
    </message>
</context>
<context>
    <name>breakeven::DistributionPlot</name>
    <message>
        <source>Kernel time</source>
        <translation>Kernel-Zeit</translation>
    </message>
    <message>
        <source>Choose a cell that has a time.</source>
        <translation>Wählen Sie eine Zelle mit einer Zeit.</translation>
    </message>
    <message>
        <source>Imported: the table keeps only a summary</source>
        <translation>Importiert: Die Tabelle enthält nur Kennzahlen</translation>
    </message>
    <message>
        <source>Measured: each point is a sample</source>
        <translation>Gemessen: Jeder Punkt ist ein Messwert</translation>
    </message>
    <message>
        <source>least, to mean plus deviation</source>
        <translation>Minimum bis Mittel plus Streuung</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>optimiert</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
</context>
<context>
    <name>breakeven::EvaluationPlot</name>
    <message>
        <source>%1: held-out sizes</source>
        <translation>%1: zurückgehaltene Größen</translation>
    </message>
    <message>
        <source>%1: held-out trials</source>
        <translation>%1: zurückgehaltene Versuche</translation>
    </message>
    <message>
        <source>The model has not been tested on held-out trials. Choose Study &gt; Train afresh.</source>
        <translation>Das Modell wurde nicht an zurückgehaltenen Versuchen getestet. Wählen Sie Studie &gt; Neu trainieren.</translation>
    </message>
</context>
<context>
    <name>breakeven::ExportDialog</name>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>JSON, with every sample</source>
        <translation>JSON, mit allen Messwerten</translation>
    </message>
    <message>
        <source>ONNX</source>
        <translation>ONNX</translation>
    </message>
    <message>
        <source>TorchScript</source>
        <translation>TorchScript</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PNG, 300 dpi</source>
        <translation>PNG, 300 dpi</translation>
    </message>
    <message>
        <source>CSV of the plot&apos;s numbers</source>
        <translation>CSV der Diagrammwerte</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Font &amp;size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Dark background</source>
        <translation>D&amp;unkler Hintergrund</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Name a file</source>
        <translation>Geben Sie eine Datei an</translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation>C++-Header</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>T4 results</source>
        <translation>T4-Ergebnisse</translation>
    </message>
    <message>
        <source>Kernel Tuner cache</source>
        <translation>Kernel-Tuner-Cache</translation>
    </message>
    <message>
        <source>CMake definitions</source>
        <translation>CMake-Definitionen</translation>
    </message>
    <message>
        <source>HTML, in one file</source>
        <translation>HTML, in einer Datei</translation>
    </message>
    <message>
        <source>Tuned values</source>
        <translation>Optimierte Werte</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>C++ program</source>
        <translation>C++-Programm</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Report of the study</source>
        <translation>Bericht der Studie</translation>
    </message>
    <message>
        <source>Report of the project</source>
        <translation>Bericht des Projekts</translation>
    </message>
    <message>
        <source>Values to replay</source>
        <translation>Werte zur Wiedergabe</translation>
    </message>
</context>
<context>
    <name>breakeven::Exporter</name>
    <message>
        <source>Cannot export with %1: %2</source>
        <translation>Export mit %1 nicht möglich: %2</translation>
    </message>
</context>
<context>
    <name>breakeven::FileField</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>A path is missing; type it, or press Browse.</source>
        <translation>Ein Pfad fehlt; geben Sie ihn ein, oder drücken Sie Wählen.</translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastController</name>
    <message>
        <source>Tracing %1</source>
        <translation>%1 wird aufgezeichnet</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 läuft</translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastPage</name>
    <message>
        <source>&amp;Trace a program…</source>
        <translation>&amp;Programm aufzeichnen…</translation>
    </message>
    <message>
        <source>Trace the &amp;example</source>
        <translation>&amp;Beispiel aufzeichnen</translation>
    </message>
    <message>
        <source>Trace &amp;more…</source>
        <translation>&amp;Mehr aufzeichnen…</translation>
    </message>
    <message>
        <source>&amp;Check by running</source>
        <translation>P&amp;robelauf</translation>
    </message>
    <message>
        <source>Trace a whole program at small sizes, and see what the large run will cost and which kernels it is spent in.

Any command will do. Kokkos and MPI are seen from inside.</source>
        <translation>Zeichnen Sie ein ganzes Programm bei kleinen Größen auf, und sehen Sie, was der große Lauf kostet und in welchen Kerneln die Zeit bleibt.

Jeder Befehl eignet sich. Kokkos und MPI werden von innen beobachtet.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Target run:</source>
        <translation>Ziellauf:</translation>
    </message>
    <message>
        <source>&amp;Growing input</source>
        <translation>&amp;Wachsende Eingabe</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>F&amp;ormulas</source>
        <translation>&amp;Formeln</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Läufe</translation>
    </message>
    <message>
        <source>Learning from the runs…</source>
        <translation>Aus den Läufen wird gelernt…</translation>
    </message>
    <message>
        <source>There is no forecast yet</source>
        <translation>Es gibt noch keine Prognose</translation>
    </message>
    <message>
        <source>Run a command over small inputs</source>
        <translation>Einen Befehl mit kleinen Eingaben ausführen</translation>
    </message>
    <message>
        <source>A small Kokkos program that comes with Breakeven; it takes a few seconds</source>
        <translation>Ein kleines Kokkos-Programm, das Breakeven beiliegt; es dauert wenige Sekunden</translation>
    </message>
    <message>
        <source>Add runs of this command, with other values</source>
        <translation>Läufe dieses Befehls mit anderen Werten hinzufügen</translation>
    </message>
    <message>
        <source>Run the target once, and compare</source>
        <translation>Den Ziellauf einmal ausführen und vergleichen</translation>
    </message>
    <message>
        <source>Tune this k&amp;ernel</source>
        <translation>Diesen &amp;Kernel abstimmen</translation>
    </message>
    <message>
        <source>&amp;Porting order</source>
        <translation>Reihenfolge der P&amp;ortierung</translation>
    </message>
    <message>
        <source>Select a kernel of the program&apos;s</source>
        <translation>Wählen Sie einen Kernel des Programms</translation>
    </message>
    <message>
        <source>Tune its tiles, teams and knobs inside the program</source>
        <translation>Seine Kacheln, Teams und Stellgrößen im Programm abstimmen</translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastPlot</name>
    <message>
        <source>Forecast against measured</source>
        <translation>Prognose gegen Messung</translation>
    </message>
    <message>
        <source>Measured wall time</source>
        <translation>Gemessene Laufzeit</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Only held-out runs and checks are evidence</source>
        <translation>Nur zurückgehaltene Läufe und Probeläufe sind Belege</translation>
    </message>
    <message>
        <source>learned from</source>
        <translation>gelernt</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>Probelauf</translation>
    </message>
</context>
<context>
    <name>breakeven::GrowthPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wo die Zeit bleibt</translation>
    </message>
    <message>
        <source>Share of the wall time</source>
        <translation>Anteil der Laufzeit</translation>
    </message>
    <message>
        <source>It needs an input that varied and is above zero.</source>
        <translation>Nötig ist eine Eingabe, die variierte und größer als null ist.</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>Hochgerechnet</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>largest traced</source>
        <translation>größte Aufzeichnung</translation>
    </message>
</context>
<context>
    <name>breakeven::Headline</name>
    <message>
        <source>%1 has not been measured yet</source>
        <translation>%1 wurde noch nicht gemessen</translation>
    </message>
    <message>
        <source>%1: no trial has succeeded</source>
        <translation>%1: kein Versuch war erfolgreich</translation>
    </message>
    <message>
        <source>%1, measured on another machine (%2)</source>
        <translation>%1, auf einem anderen Rechner gemessen (%2)</translation>
    </message>
    <message>
        <source>%1, measured on %2</source>
        <translation>%1, gemessen auf %2</translation>
    </message>
    <message>
        <source>%1, imported from %2</source>
        <translation>%1, importiert aus %2</translation>
    </message>
    <message>
        <source>Its trials are in the queue.</source>
        <translation>Die Versuche stehen in der Warteschlange.</translation>
    </message>
    <message>
        <source>It describes a space of %1 parameters, and has no timings.</source>
        <translation>Sie beschreibt einen Suchraum mit %1 Parametern und enthält keine Zeiten.</translation>
    </message>
    <message>
        <source>model error %1 held out (nearest neighbour: %2)</source>
        <translation>Modellfehler %1, zurückgehalten (nächster Nachbar: %2)</translation>
    </message>
    <message>
        <source>%1 has not been measured since its code changed</source>
        <translation>%1 wurde seit der Codeänderung nicht gemessen</translation>
    </message>
    <message>
        <source>%1 is being read</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Press Run. The setup on the right can stay as it is.</source>
        <translation>Drücken Sie Start. Die Einstellungen rechts können bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>breakeven::HeatmapPlot</name>
    <message>
        <source>Best time in each cell</source>
        <translation>Beste Zeit je Zelle</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Vorhergesagte Zeit</translation>
    </message>
    <message>
        <source>Doubt: the 90% interval&apos;s reach</source>
        <translation>Unsicherheit: Weite des 90%-Intervalls</translation>
    </message>
    <message>
        <source>A heat map needs ok trials, and two different parameters that vary.</source>
        <translation>Eine Heatmap braucht erfolgreiche Versuche und zwei verschiedene Parameter, die variieren.</translation>
    </message>
    <message>
        <source>No trial here has both parameters.</source>
        <translation>Kein Versuch hier hat beide Parameter.</translation>
    </message>
    <message>
        <source>There is no model of this device yet. Choose Study &gt; Train afresh.</source>
        <translation>Es gibt noch kein Modell dieses Geräts. Wählen Sie Studie &gt; Neu trainieren.</translation>
    </message>
    <message>
        <source>predicted, around the best config</source>
        <translation>vorhergesagt, um die beste Konfiguration</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>breakeven::ImportDialog</name>
    <message>
        <source>Import timings</source>
        <translation>Zeiten importieren</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>bitte wählen</translation>
    </message>
    <message>
        <source>project</source>
        <translation>projekt</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Unit of the times</source>
        <translation>&amp;Zeiteinheit</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The file is being read…</source>
        <translation>Die Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>The roles are guesses. Sizes state the problem; among the trials of one size, the fastest knobs win.</source>
        <translation>Die Rollen sind geraten. Größen beschreiben das Problem; unter den Versuchen einer Größe gewinnen die schnellsten Stellgrößen.</translation>
    </message>
    <message>
        <source>The header does not tell the unit of %1; choose it</source>
        <translation>Die Kopfzeile nennt die Einheit von %1 nicht; wählen Sie sie</translation>
    </message>
    <message>
        <source>as the numbers show</source>
        <translation>wie die Zahlen zeigen</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Times of the same kernels elsewhere, such as on a GPU, for the Offload view</source>
        <translation>Zeiten derselben Kernel anderswo, etwa auf einer GPU, für die Ansicht Auslagerung</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>Dezi&amp;malzeichen</translation>
    </message>
    <message>
        <source>&amp;Second device&apos;s file</source>
        <translation>Datei des zweiten &amp;Geräts</translation>
    </message>
    <message>
        <source>Choose a table, or the results of a benchmark, a profiler or a tuner. It may be gzipped.</source>
        <translation>Wählen Sie eine Tabelle oder die Ergebnisse eines Benchmarks, Profilers oder Tuners. Sie darf mit gzip gepackt sein.</translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation>wie in der Datei angegeben</translation>
    </message>
</context>
<context>
    <name>breakeven::InfluencePlot</name>
    <message>
        <source>What matters</source>
        <translation>Worauf es ankommt</translation>
    </message>
    <message>
        <source>Typical factor on the time</source>
        <translation>Typischer Faktor auf die Zeit</translation>
    </message>
    <message>
        <source>No parameter varies among the trials.</source>
        <translation>Kein Parameter variiert zwischen den Versuchen.</translation>
    </message>
    <message>
        <source>%1: predicted, changing one at a time</source>
        <translation>%1: vorhergesagt, jeweils einer geändert</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>breakeven::Inspector</name>
    <message>
        <source>Pin as baseline</source>
        <translation>Als Vergleichsbasis</translation>
    </message>
    <message>
        <source>Compares the trials of this size with this one</source>
        <translation>Vergleicht die Versuche dieser Größe mit diesem</translation>
    </message>
    <message>
        <source>Only a trial that is ok can be the baseline</source>
        <translation>Nur ein erfolgreicher Versuch kann Vergleichsbasis sein</translation>
    </message>
    <message>
        <source>There is no trial that can be run again</source>
        <translation>Es gibt keinen Versuch, der sich wiederholen lässt</translation>
    </message>
    <message>
        <source>No trial yet</source>
        <translation>Noch kein Versuch</translation>
    </message>
    <message>
        <source>Press Run. The best trial appears here, or the one that you click.</source>
        <translation>Drücken Sie Start. Hier erscheint der beste Versuch oder der, den Sie anklicken.</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Trial %1, the best so far</source>
        <translation>Versuch %1, bisher der beste</translation>
    </message>
    <message>
        <source>%1 after one call, middle x-z plane; blue to orange is ±%2</source>
        <translation>%1 nach einem Aufruf, mittlere x-z-Ebene; Blau bis Orange ist ±%2</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>No sensor</source>
        <translation>Kein Sensor</translation>
    </message>
</context>
<context>
    <name>breakeven::ItemEditor</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Copy…</source>
        <translation>&amp;Kopieren…</translation>
    </message>
    <message>
        <source>Write a &amp;note…</source>
        <translation>&amp;Notiz schreiben…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>E&amp;xclude the trial</source>
        <translation>Versuch &amp;ausschließen</translation>
    </message>
    <message>
        <source>Deleted &amp;items…</source>
        <translation>&amp;Gelöschte Einträge…</translation>
    </message>
    <message>
        <source>&amp;Merge another project…</source>
        <translation>Anderes &amp;Projekt einfügen…</translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;All files (*)</source>
        <translation>Breakeven-Projekte (*.breakeven);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Changing %1</source>
        <translation>%1 wird geändert</translation>
    </message>
    <message>
        <source>Deleted %1 studies.</source>
        <translation>%1 Studien gelöscht.</translation>
    </message>
    <message>
        <source>Edit &gt; Undo takes that back.</source>
        <translation>Bearbeiten &gt; Rückgängig nimmt das zurück.</translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation>%1 wird eingefügt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Do not restore it, but remove all of that name for good</source>
        <translation>Nicht zurückholen, sondern alle dieses Namens endgültig entfernen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation>Endgültig entfernen</translation>
    </message>
    <message>
        <source>Select a study, a program, a source or a pipeline in the tree</source>
        <translation>Wählen Sie im Baum eine Studie, ein Programm, eine Quelle oder eine Pipeline</translation>
    </message>
    <message>
        <source>What made it finds it by this name</source>
        <translation>Was sie angelegt hat, findet sie unter diesem Namen</translation>
    </message>
    <message>
        <source>No trial is selected</source>
        <translation>Kein Versuch ist ausgewählt</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>Es gibt nichts rückgängig zu machen</translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation>Nichts wurde gelöscht</translation>
    </message>
    <message>
        <source>No project is open</source>
        <translation>Kein Projekt ist geöffnet</translation>
    </message>
    <message>
        <source>Deleted %1 from the project.</source>
        <translation>%1 wurde aus dem Projekt gelöscht.</translation>
    </message>
    <message>
        <source>It has the name of its file or its program</source>
        <translation>Es trägt den Namen seiner Datei oder seines Programms</translation>
    </message>
</context>
<context>
    <name>breakeven::JobForm</name>
    <message>
        <source>Edit or copy this p&amp;rofile…</source>
        <translation>P&amp;rofil bearbeiten oder kopieren…</translation>
    </message>
    <message>
        <source>How often the kernel is called between one upload and one download</source>
        <translation>Wie oft der Kernel zwischen einem Upload und einem Download aufgerufen wird</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>ungepinnt</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>gepinnt</translation>
    </message>
    <message>
        <source>Machines to compare</source>
        <translation>Zu vergleichende Maschinen</translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation>Aufrufe je Transfer</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Host-Speicher</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Select a profile in the list</source>
        <translation>Wählen Sie ein Profil in der Liste</translation>
    </message>
    <message>
        <source>Its figures, the devices in a node, their power and your price</source>
        <translation>Seine Kennzahlen, die Geräte im Knoten, ihre Leistung und Ihr Preis</translation>
    </message>
    <message>
        <source>The machine that traced it</source>
        <translation>Die Maschine, die es aufgezeichnet hat</translation>
    </message>
</context>
<context>
    <name>breakeven::JobRunner</name>
    <message>
        <source>%1: starting</source>
        <translation>%1: startet</translation>
    </message>
    <message>
        <source>Stopped. Run goes on from here.</source>
        <translation>Gestoppt. Start setzt hier fort.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1: training and cross-validating</source>
        <translation>%1: Training und Kreuzvalidierung</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>%1; Stop cancels</source>
        <translation>%1; Stopp bricht ab</translation>
    </message>
    <message>
        <source>Something else is running; wait for it, or press Stop</source>
        <translation>Etwas anderes läuft; warten Sie, oder drücken Sie Stopp</translation>
    </message>
    <message>
        <source>The project is being opened</source>
        <translation>Das Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>No study has budget left. Select one, and Run adds trials to it.</source>
        <translation>Keine Studie hat noch Budget. Wählen Sie eine, und Start fügt ihr Versuche hinzu.</translation>
    </message>
</context>
<context>
    <name>breakeven::KnobPlot</name>
    <message>
        <source>Through the best config</source>
        <translation>Durch die beste Konfiguration</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Kernel-Zeit</translation>
    </message>
    <message>
        <source>A slice needs an ok trial that has this parameter.</source>
        <translation>Ein Schnitt braucht einen erfolgreichen Versuch mit diesem Parameter.</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>90%-Intervall</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
</context>
<context>
    <name>breakeven::LearningPlot</name>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Trials learned</source>
        <translation>Gelernte Versuche</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>Medianfehler</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesController</name>
    <message>
        <source>Choose the machines to compare.</source>
        <translation>Wählen Sie die zu vergleichenden Maschinen.</translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesPage</name>
    <message>
        <source>Open the seismic &amp;example</source>
        <translation>Seis&amp;mik-Beispiel öffnen</translation>
    </message>
    <message>
        <source>Which machine should run your job, and how much faster would it be?

Sweep a kernel at sizes that fit this machine, and then compare CPU nodes and GPUs here at any size.</source>
        <translation>Welche Maschine sollte Ihre Aufgabe rechnen, und wie viel schneller wäre sie?

Messen Sie einen Kernel mit Größen, die auf diese Maschine passen, und vergleichen Sie dann hier CPU-Knoten und GPUs bei jeder Größe.</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleiche…</translation>
    </message>
    <message>
        <source>There is no comparison yet.</source>
        <translation>Es gibt noch keinen Vergleich.</translation>
    </message>
    <message>
        <source>%1, the whole program</source>
        <translation>%1, das ganze Programm</translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesPlot</name>
    <message>
        <source>Time of the job</source>
        <translation>Dauer der Aufgabe</translation>
    </message>
    <message>
        <source>There is no comparison yet.</source>
        <translation>Es gibt noch keinen Vergleich.</translation>
    </message>
    <message>
        <source>%1: %2; 90% intervals</source>
        <translation>%1: %2; 90-%-Intervalle</translation>
    </message>
    <message>
        <source>%1, but it does not fit</source>
        <translation>%1, aber sie passt nicht hinein</translation>
    </message>
</context>
<context>
    <name>breakeven::MainWindow</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>%1 — Breakeven</source>
        <translation>%1 — Breakeven</translation>
    </message>
    <message>
        <source>A project, a set-up, a source or timings to open.</source>
        <translation>Projekt, Einstellungen, Quelltext oder Zeiten zum Öffnen.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Each trial, and the command for each step that you took</source>
        <translation>Jeder Versuch und der Befehl zu jedem Ihrer Schritte</translation>
    </message>
</context>
<context>
    <name>breakeven::Manual</name>
    <message>
        <source>Breakeven&apos;s manual</source>
        <translation>Breakeven-Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
</context>
<context>
    <name>breakeven::MatrixModel</name>
    <message>
        <source>Dwarf</source>
        <translation>Dwarf</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Speicherbedarf</translation>
    </message>
</context>
<context>
    <name>breakeven::MatrixPanel</name>
    <message>
        <source>Speed-ups</source>
        <translation>Speed-ups</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>S&amp;peed-ups</source>
        <translation>S&amp;peed-ups</translation>
    </message>
    <message>
        <source>&amp;Winners</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>A winner needs two devices that have run the same kernel.</source>
        <translation>Ein Sieger braucht zwei Geräte, die denselben Kernel ausgeführt haben.</translation>
    </message>
</context>
<context>
    <name>breakeven::ModelView</name>
    <message>
        <source>No prediction has been checked yet.</source>
        <translation>Noch wurde keine Vorhersage geprüft.</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Residuals and coverage</source>
        <translation>Residuen, Abdeckung</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Train afresh to test it on held-out trials, beside the baselines.</source>
        <translation>Trainieren Sie neu, um es neben den Vergleichsbasen an zurückgehaltenen Versuchen zu testen.</translation>
    </message>
    <message>
        <source>There is no model yet. It learns while a sweep runs, or when you press Train afresh.</source>
        <translation>Es gibt noch kein Modell. Es lernt während einer Messreihe oder wenn Sie Neu trainieren drücken.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>breakeven::NewStudyDialog</name>
    <message>
        <source>New study</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>project</source>
        <translation>projekt</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>&amp;Kernel</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Choose a kernel and a project file</source>
        <translation>Wählen Sie einen Kernel und eine Projektdatei</translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadController</name>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadPlot</name>
    <message>
        <source>Cost against size</source>
        <translation>Kosten nach Größe</translation>
    </message>
    <message>
        <source>Cost, with transfers</source>
        <translation>Kosten mit Transfers</translation>
    </message>
    <message>
        <source>%1: %2; 90% bands</source>
        <translation>%1: %2; 90%-Bänder</translation>
    </message>
    <message>
        <source>break-even</source>
        <translation>Break-even</translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadView</name>
    <message>
        <source>Measure here</source>
        <translation>Hier messen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Size to look at</source>
        <translation>Betrachtete Größe</translation>
    </message>
    <message>
        <source>Stop the sweep first</source>
        <translation>Stoppen Sie zuerst die Messreihe</translation>
    </message>
    <message>
        <source>Measures the best config at this size on %1</source>
        <translation>Misst die beste Konfiguration bei dieser Größe auf %1</translation>
    </message>
    <message>
        <source>The size to look at or to measure; one beyond the curves extends them</source>
        <translation>Die Größe, die betrachtet oder gemessen wird; eine jenseits der Kurven verlängert sie</translation>
    </message>
</context>
<context>
    <name>breakeven::OverlayPlot</name>
    <message>
        <source>Studies overlaid</source>
        <translation>Überlagerte Studien</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Best kernel time</source>
        <translation>Beste Kernelzeit</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>Noch wurde nichts gemessen. Drücken Sie Start.</translation>
    </message>
    <message>
        <source>The best trial of each size and device (%1).</source>
        <translation>Der beste Versuch je Größe und Gerät (%1).</translation>
    </message>
    <message>
        <source>Only the first %1 are drawn.</source>
        <translation>Nur die ersten %1 werden gezeichnet.</translation>
    </message>
</context>
<context>
    <name>breakeven::OverlayView</name>
    <message>
        <source>Studies to draw over this one</source>
        <translation>Studien, die über diese gezeichnet werden</translation>
    </message>
</context>
<context>
    <name>breakeven::Page</name>
    <message>
        <source>There is nothing to run on this page</source>
        <translation>Auf dieser Seite gibt es nichts auszuführen</translation>
    </message>
</context>
<context>
    <name>breakeven::ParallelPlot</name>
    <message>
        <source>Parallel coordinates</source>
        <translation>Parallele Koordinaten</translation>
    </message>
    <message>
        <source>There is no ok trial yet. Press Run.</source>
        <translation>Es gibt noch keinen erfolgreichen Versuch. Drücken Sie Start.</translation>
    </message>
    <message>
        <source>%1: %2; %L3 of %L4 trials within the brushes, up to %5 drawn</source>
        <translation>%1: %2; %L3 von %L4 Versuchen in den markierten Bereichen, bis zu %5 gezeichnet</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>außerhalb</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>the fastest</source>
        <translation>die schnellsten</translation>
    </message>
</context>
<context>
    <name>breakeven::ParameterChooser</name>
    <message>
        <source>Parameter across</source>
        <translation>Parameter waagerecht</translation>
    </message>
    <message>
        <source>Parameter upwards</source>
        <translation>Parameter senkrecht</translation>
    </message>
</context>
<context>
    <name>breakeven::ParetoPlot</name>
    <message>
        <source>Energy of one call</source>
        <translation>Energie je Aufruf</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>Noch wurde nichts gemessen. Drücken Sie Start.</translation>
    </message>
    <message>
        <source>unbeaten in both</source>
        <translation>in beidem ungeschlagen</translation>
    </message>
    <message>
        <source>A CPU&apos;s energy is that of all its packages; a GPU&apos;s is its board&apos;s.</source>
        <translation>Die Energie einer CPU ist die aller ihrer Packages, die einer GPU die ihrer Karte.</translation>
    </message>
    <message>
        <source>A kernel&apos;s memory is its operands and the scratch that it declares.</source>
        <translation>Der Speicher eines Kernels umfasst seine Operanden und den deklarierten Hilfsspeicher.</translation>
    </message>
    <message>
        <source>The error is the greatest difference from the reference, over its peak.</source>
        <translation>Der Fehler ist die größte Abweichung von der Referenz, geteilt durch deren Spitzenwert.</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1 gegen Zeit</translation>
    </message>
    <message>
        <source>%1 was not read in these trials.</source>
        <translation>%1 wurde in diesen Versuchen nicht gemessen.</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2.</source>
        <translation>%1 ist nicht verfügbar: %2.</translation>
    </message>
    <message>
        <source>For another trade-off, choose Against in the setup.</source>
        <translation>Für eine andere Abwägung wählen Sie „Gegen“ in der Einrichtung.</translation>
    </message>
    <message>
        <source>your limit</source>
        <translation>Ihre Grenze</translation>
    </message>
</context>
<context>
    <name>breakeven::PartsPlot</name>
    <message>
        <source>projected at best</source>
        <translation>hochgerechnet, bester Fall</translation>
    </message>
    <message>
        <source>projected at worst</source>
        <translation>hochgerechnet, schlechtester Fall</translation>
    </message>
    <message>
        <source>interpolated</source>
        <translation>interpoliert</translation>
    </message>
    <message>
        <source>predicted beforehand</source>
        <translation>vorab vorhergesagt</translation>
    </message>
    <message>
        <source>Parts of the cost</source>
        <translation>Kostenanteile</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>download</source>
        <translation>Download</translation>
    </message>
</context>
<context>
    <name>breakeven::PipelineGraph</name>
    <message>
        <source>Pin %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>%L1 times</source>
        <translation>%L1-mal</translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation>%1 liest %2</translation>
    </message>
    <message>
        <source>%1 reads and writes %2</source>
        <translation>%1 liest und schreibt %2</translation>
    </message>
    <message>
        <source>%1 writes %2</source>
        <translation>%1 schreibt %2</translation>
    </message>
    <message>
        <source>Steps and arrays</source>
        <translation>Schritte und Arrays</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
</context>
<context>
    <name>breakeven::PlanController</name>
    <message>
        <source>Measuring the pipeline&apos;s kernels</source>
        <translation>Die Kernel der Pipeline werden gemessen</translation>
    </message>
    <message>
        <source>Running the plans</source>
        <translation>Die Pläne werden ausgeführt</translation>
    </message>
    <message>
        <source>Measured on %1, as they were planned then: %2.</source>
        <translation>Am %1 gemessen, wie sie damals geplant waren: %2.</translation>
    </message>
    <message>
        <source>Its kernels have not been timed on this machine yet. Press Run to time them, and the plans appear here.</source>
        <translation>Ihre Kernel wurden auf diesem Rechner noch nicht gemessen. Drücken Sie Start, um sie zu messen; dann erscheinen hier die Pläne.</translation>
    </message>
</context>
<context>
    <name>breakeven::PlanPage</name>
    <message>
        <source>&amp;Add a call…</source>
        <translation>Ne&amp;uer Aufruf…</translation>
    </message>
    <message>
        <source>&amp;Measure its kernels</source>
        <translation>Kernel &amp;messen</translation>
    </message>
    <message>
        <source>&amp;Run the plans</source>
        <translation>Pläne sta&amp;rten</translation>
    </message>
    <message>
        <source>Separate memories</source>
        <translation>Getrennte Speicher</translation>
    </message>
    <message>
        <source>Free all &amp;pins</source>
        <translation>Alle &amp;freigeben</translation>
    </message>
    <message>
        <source>A pipeline is calls, the arrays that they share, and repeats. Choosing the fastest device call by call goes wrong when calls share data; a plan places them all together.

Open one, or begin with New.</source>
        <translation>Eine Pipeline besteht aus Aufrufen, ihren gemeinsamen Arrays und Wiederholungen. Aufruf für Aufruf das schnellste Gerät zu wählen geht schief, wenn Aufrufe Daten teilen; ein Plan verteilt alle gemeinsam.

Öffnen Sie eine, oder beginnen Sie mit Neu.</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>An &amp;empty pipeline</source>
        <translation>&amp;Leere Pipeline</translation>
    </message>
    <message>
        <source>Example: where &amp;greedy loses</source>
        <translation>Beispiel: wo &amp;Greedy verliert</translation>
    </message>
    <message>
        <source>Example: reverse time &amp;migration</source>
        <translation>Beispiel: Reverse Time &amp;Migration</translation>
    </message>
    <message>
        <source>Example: a Runge-Kutta &amp;solver</source>
        <translation>Beispiel: &amp;Runge-Kutta-Löser</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Öffn&amp;en…</translation>
    </message>
    <message>
        <source>Pipelines (*.json)</source>
        <translation>Pipelines (*.json)</translation>
    </message>
    <message>
        <source>The pipeline&apos;s text</source>
        <translation>Text der Pipeline</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>Gra&amp;ph</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>A ring is a read, and a dot a write, in the colour of the device</source>
        <translation>Ein Ring steht für Lesen, ein Punkt für Schreiben, in der Farbe des Geräts</translation>
    </message>
    <message>
        <source>It is saved as you type</source>
        <translation>Wird beim Tippen gespeichert</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>As in the file; or, say, openmp, a100-sxm</source>
        <translation>Wie in der Datei; oder z. B. openmp, a100-sxm</translation>
    </message>
    <message>
        <source>Gives each of the CPU&apos;s devices a memory of its own, so that copies really happen</source>
        <translation>Gibt jedem Gerät des Prozessors einen eigenen Speicher, sodass wirklich kopiert wird</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Geräte</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Open a pipeline first</source>
        <translation>Öffnen Sie zuerst eine Pipeline</translation>
    </message>
    <message>
        <source>There is no plan yet</source>
        <translation>Es gibt noch keinen Plan</translation>
    </message>
    <message>
        <source>No step names a kernel</source>
        <translation>Kein Schritt nennt einen Kernel</translation>
    </message>
    <message>
        <source>Tunes each a little at its sizes, which gives it a cost</source>
        <translation>Optimiert jeden kurz bei seinen Größen und ermittelt so seine Kosten</translation>
    </message>
    <message>
        <source>Runs, verifies and times every plan</source>
        <translation>Führt jeden Plan aus, prüft und misst ihn</translation>
    </message>
    <message>
        <source>Pinned host memor&amp;y</source>
        <translation>Gepinnter H&amp;ost-Speicher</translation>
    </message>
    <message>
        <source>Keeps the host&apos;s arrays in page-locked memory, which a GPU copies faster</source>
        <translation>Hält die Arrays des Hosts in gepinntem Speicher, den eine GPU schneller kopiert</translation>
    </message>
    <message>
        <source>Pipe&amp;line</source>
        <translation>Pipe&amp;line</translation>
    </message>
    <message>
        <source>The chosen plan, as a header…</source>
        <translation>Der gewählte Plan als Header…</translation>
    </message>
</context>
<context>
    <name>breakeven::Plot</name>
    <message>
        <source>%1; %2 not shown</source>
        <translation>%1; %2 nicht gezeigt</translation>
    </message>
    <message>
        <source>A plot is exported as .png, .svg or .pdf, and its numbers as .csv</source>
        <translation>Ein Diagramm wird als .png, .svg oder .pdf exportiert, seine Werte als .csv</translation>
    </message>
    <message>
        <source>The plot would be empty. %1</source>
        <translation>Das Diagramm wäre leer. %1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>innerhalb %1</translation>
    </message>
</context>
<context>
    <name>breakeven::PlotView</name>
    <message>
        <source>Trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>Stellgrößen</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
</context>
<context>
    <name>breakeven::PriorsButton</name>
    <message>
        <source>The project has no other study with trials of these knobs</source>
        <translation>Das Projekt hat keine andere Studie mit Versuchen zu diesen Stellgrößen</translation>
    </message>
    <message>
        <source>Other studies of this kernel, from which the search starts</source>
        <translation>Andere Studien dieses Kernels, von denen die Suche ausgeht</translation>
    </message>
    <message>
        <source>Priors: %1</source>
        <translation>Vorwissen: %1</translation>
    </message>
    <message>
        <source>Choose priors</source>
        <translation>Vorwissen wählen</translation>
    </message>
</context>
<context>
    <name>breakeven::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
</context>
<context>
    <name>breakeven::QuestionBar</name>
    <message>
        <source>How often the kernel is called between one upload and one download</source>
        <translation>Wie oft der Kernel zwischen einem Upload und einem Download aufgerufen wird</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation>Aufrufe je Transfer</translation>
    </message>
    <message>
        <source>Compare the model&apos;s predictions</source>
        <translation>Vorhersagen des Modells vergleichen</translation>
    </message>
    <message>
        <source>%1 is already on the device</source>
        <translation>%1 liegt schon auf dem Gerät</translation>
    </message>
    <message>
        <source>Grows along the plot</source>
        <translation>Wächst entlang der Achse</translation>
    </message>
    <message>
        <source>%1 (projected)</source>
        <translation>%1 (hochgerechnet)</translation>
    </message>
    <message>
        <source>Transfers from pageable memory</source>
        <translation>Transfers aus ungepinntem Speicher</translation>
    </message>
    <message>
        <source>Transfers from pinned memory</source>
        <translation>Transfers aus gepinntem Speicher</translation>
    </message>
</context>
<context>
    <name>breakeven::QueueWatcher</name>
    <message>
        <source>%1, job %2: asking for its state</source>
        <translation>%1, Job %2: Zustand wird abgefragt</translation>
    </message>
    <message>
        <source>%1: submitting</source>
        <translation>%1: wird eingereiht</translation>
    </message>
    <message>
        <source>The trials are queued. You can close Breakeven; the results are collected whenever this project is open.</source>
        <translation>Die Versuche sind eingereiht. Sie können Breakeven schließen; die Ergebnisse werden abgeholt, wann immer dieses Projekt geöffnet ist.</translation>
    </message>
    <message>
        <source>%1: cancelling its jobs</source>
        <translation>%1: Jobs werden abgebrochen</translation>
    </message>
</context>
<context>
    <name>breakeven::ReplayPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Replayed searches</source>
        <translation>Wiedergegebene Suchen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Share of the optimum&apos;s speed</source>
        <translation>Anteil am Tempo des Optimums</translation>
    </message>
    <message>
        <source>Press Replay to run each strategy against this study&apos;s recorded trials.</source>
        <translation>Drücken Sie Wiedergabe, um jede Strategie an den gespeicherten Versuchen dieser Studie zu erproben.</translation>
    </message>
    <message>
        <source>%1: %2 seeds; mean and middle 80%</source>
        <translation>%1: %2 Seeds; Mittelwert und mittlere 80%</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
</context>
<context>
    <name>breakeven::ReplayView</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>There are no recorded trials</source>
        <translation>Es gibt keine gespeicherten Versuche</translation>
    </message>
    <message>
        <source>Each strategy sees a time only after choosing its config</source>
        <translation>Jede Strategie sieht eine Zeit erst nach der Wahl der Konfiguration</translation>
    </message>
</context>
<context>
    <name>breakeven::ResidualsPlot</name>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Predicted / measured</source>
        <translation>Vorhergesagt / gemessen</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
</context>
<context>
    <name>breakeven::RooflinePlot</name>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Flops per byte</source>
        <translation>Flops pro Byte</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>Noch wurde nichts gemessen. Drücken Sie Start.</translation>
    </message>
    <message>
        <source>%1, %2: measured trials under measured roofs</source>
        <translation>%1, %2: gemessene Versuche unter gemessenen Obergrenzen</translation>
    </message>
    <message>
        <source>%1, %2: measured trials; it has no roofs until it is calibrated</source>
        <translation>%1, %2: gemessene Versuche; Obergrenzen gibt es erst nach der Kalibrierung</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1, double</source>
        <translation>%1, double</translation>
    </message>
    <message>
        <source>%1, single</source>
        <translation>%1, single</translation>
    </message>
    <message>
        <source>%1 has no ok trial whose flops and bytes are known. An imported table needs columns of flops and bytes.</source>
        <translation>%1 hat keinen erfolgreichen Versuch mit bekannten Flops und Bytes. Eine importierte Tabelle braucht Spalten für Flops und Bytes.</translation>
    </message>
    <message>
        <source>%1, %2: imported trials, with no roofs</source>
        <translation>%1, %2: importierte Versuche, ohne Obergrenzen</translation>
    </message>
</context>
<context>
    <name>breakeven::RooflineView</name>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation>Es gibt noch keine Versuche; drücken Sie Start</translation>
    </message>
    <message>
        <source>It is no device of this machine or its clusters</source>
        <translation>Es ist kein Gerät dieses Rechners oder seiner Cluster</translation>
    </message>
    <message>
        <source>Measures the device&apos;s roofs, which takes a few seconds</source>
        <translation>Misst die Obergrenzen des Geräts, was einige Sekunden dauert</translation>
    </message>
</context>
<context>
    <name>breakeven::SamplesPlot</name>
    <message>
        <source>Samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Only a trial that is ok has samples.</source>
        <translation>Nur ein erfolgreicher Versuch hat Messwerte.</translation>
    </message>
    <message>
        <source>Trial %1: imported</source>
        <translation>Versuch %1: importiert</translation>
    </message>
    <message>
        <source>Trial %1: measured</source>
        <translation>Versuch %1: gemessen</translation>
    </message>
    <message>
        <source>one call</source>
        <translation>ein Aufruf</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
</context>
<context>
    <name>breakeven::ScalingPlot</name>
    <message>
        <source>There is no curve: it needs a variant that offloads, and bounds that are names with values.</source>
        <translation>Es gibt keine Kurve: Nötig sind eine Variante, die auslagert, und Grenzen, die Namen mit Werten sind.</translation>
    </message>
    <message>
        <source>Cost against size</source>
        <translation>Kosten nach Größe</translation>
    </message>
    <message>
        <source>%1, and the other sizes in proportion</source>
        <translation>%1, die anderen Größen proportional</translation>
    </message>
    <message>
        <source>Cost, with transfers</source>
        <translation>Kosten mit Transfers</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>Hochgerechnet</translation>
    </message>
    <message>
        <source>Dashed: projected; solid: predicted</source>
        <translation>Gestrichelt: hochgerechnet; durchgezogen: vorhergesagt</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>break-even</source>
        <translation>Break-even</translation>
    </message>
</context>
<context>
    <name>breakeven::SetupForm</name>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Sizes, each measured</source>
        <translation>Größen, alle gemessen</translation>
    </message>
    <message>
        <source>Knobs, searched</source>
        <translation>Stellgrößen, durchsucht</translation>
    </message>
    <message>
        <source>Values between commas, such as %1</source>
        <translation>Werte mit Kommas getrennt, etwa %1</translation>
    </message>
    <message>
        <source>Only where %1 is one of %2</source>
        <translation>Nur wenn %1 eines von %2 ist</translation>
    </message>
    <message>
        <source>a condition, if any</source>
        <translation>Bedingung, optional</translation>
    </message>
    <message>
        <source>Only configs for which this holds are measured, as in 32 &lt;= x * y &lt;= 1024</source>
        <translation>Nur Konfigurationen, für die dies gilt, werden gemessen, wie in 32 &lt;= x * y &lt;= 1024</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Model chooses the configs that look most promising; Grid takes all, in order</source>
        <translation>Modell wählt die aussichtsreichsten Konfigurationen; Raster nimmt alle der Reihe nach</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>The study&apos;s total on this machine. With no budget: %1, or all for a grid</source>
        <translation>Gesamtzahl der Studie auf diesem Rechner. Ohne Budget: %1, bei einem Raster alle</translation>
    </message>
    <message>
        <source>A trial that takes longer is ended</source>
        <translation>Ein Versuch, der länger dauert, wird beendet</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Show all sizes and options</source>
        <translation>Alle Größen und Optionen</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Warm</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Kalt</translation>
    </message>
    <message>
        <source>Warm and cold trials are never pooled; make another study for the other</source>
        <translation>Warme und kalte Versuche werden nie vermischt; legen Sie für die andere Art eine eigene Studie an</translation>
    </message>
    <message>
        <source>Cold empties the caches before each call</source>
        <translation>Kalt leert die Caches vor jedem Aufruf</translation>
    </message>
    <message>
        <source>Calls per transfer: the search spends trials where the winner is in doubt for so many</source>
        <translation>Aufrufe je Transfer: Die Suche setzt Versuche dort ein, wo der Sieger bei dieser Anzahl unklar ist</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Caches</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Früh stoppen</translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely, and says why</source>
        <translation>Beendet die Suche, sobald weiterer Gewinn unwahrscheinlich ist, und nennt den Grund</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>What the best config has the least of. Energy-delay is energy times time</source>
        <translation>Was die beste Konfiguration minimiert. Energie × Zeit ist das Energy-Delay-Produkt</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Choose values</source>
        <translation>Werte wählen</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Von vorn beginnen</translation>
    </message>
    <message>
        <source>Otherwise, unless priors are chosen, the search starts from the project&apos;s other studies of this kernel</source>
        <translation>Sonst geht die Suche von den anderen Studien dieses Kernels im Projekt aus, sofern kein Vorwissen gewählt ist</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>A second objective: the search seeks the configs that no other beats in both</source>
        <translation>Ein zweites Ziel: Die Suche sucht die Konfigurationen, die keine andere in beidem schlägt</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Max. error</source>
        <translation>Max. Fehler</translation>
    </message>
    <message>
        <source>Relative to the output&apos;s peak, such as 1e-6. Precision is then tuned too</source>
        <translation>Relativ zum Spitzenwert der Ausgabe, etwa 1e-6. Dann wird auch precision abgestimmt</translation>
    </message>
    <message>
        <source>Max. memory</source>
        <translation>Max. Speicher</translation>
    </message>
    <message>
        <source>In bytes, such as 2e9</source>
        <translation>In Bytes, etwa 2e9</translation>
    </message>
    <message>
        <source>A limit is a number above 0, not &quot;%1&quot;</source>
        <translation>Eine Grenze ist eine Zahl über 0, nicht „%1“</translation>
    </message>
</context>
<context>
    <name>breakeven::SetupPanel</name>
    <message>
        <source>%1 valid</source>
        <translation>%1 gültig</translation>
    </message>
    <message>
        <source>Over %1 valid</source>
        <translation>Über %1 gültig</translation>
    </message>
    <message>
        <source>%1, all measured</source>
        <translation>%1, alle gemessen</translation>
    </message>
    <message>
        <source>%1. The time is spent; Run spends it again.</source>
        <translation>%1. Die Zeit ist verbraucht; Start gewährt sie erneut.</translation>
    </message>
    <message>
        <source>%1. The budget is spent; Run adds %2 trials.</source>
        <translation>%1. Das Budget ist verbraucht; Start ergänzt %2 Versuche.</translation>
    </message>
    <message>
        <source>%1, about %2</source>
        <translation>%1, etwa %2</translation>
    </message>
    <message>
        <source>In the constraint: %1</source>
        <translation>In der Bedingung: %1</translation>
    </message>
    <message>
        <source>Stop to change the setup.</source>
        <translation>Zum Ändern erst stoppen.</translation>
    </message>
    <message>
        <source>Choose at least one device</source>
        <translation>Wählen Sie mindestens ein Gerät</translation>
    </message>
    <message>
        <source>It has not been built yet. Run builds it.</source>
        <translation>Noch nicht gebaut. Start holt das nach.</translation>
    </message>
</context>
<context>
    <name>breakeven::SliceView</name>
    <message>
        <source>Slice of the output</source>
        <translation>Schnitt durch die Ausgabe</translation>
    </message>
</context>
<context>
    <name>breakeven::SpaceView</name>
    <message>
        <source>Map and slice</source>
        <translation>Karte und Schnitt</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>What the colours show</source>
        <translation>Was die Farben zeigen</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Drag along an axis to brush it; click it to clear</source>
        <translation>Ziehen entlang einer Achse markiert einen Bereich; ein Klick hebt ihn auf</translation>
    </message>
</context>
<context>
    <name>breakeven::StartPage</name>
    <message>
        <source>None yet. The projects that you open are listed here.</source>
        <translation>Noch keine. Hier erscheinen die Projekte, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation>Nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>See when seismic stencils pay on an H100, or tune a built-in kernel here.</source>
        <translation>Sehen Sie, wann sich seismische Stencils auf einer H100 lohnen, oder stimmen Sie hier einen eingebauten Kernel ab.</translation>
    </message>
    <message>
        <source>A kernel</source>
        <translation>Einen Kernel</translation>
    </message>
    <message>
        <source>Tune it on each CPU and GPU, and learn from which size the GPU wins.</source>
        <translation>Stimmen Sie ihn auf jeder CPU und GPU ab, und erfahren Sie, ab welcher Größe die GPU gewinnt.</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Ein Programm</translation>
    </message>
    <message>
        <source>A source file</source>
        <translation>Eine Quelldatei</translation>
    </message>
    <message>
        <source>Learn which of its OpenMP loops to offload to a GPU, and how.</source>
        <translation>Erfahren Sie, welche ihrer OpenMP-Schleifen auf eine GPU gehören, und wie.</translation>
    </message>
    <message>
        <source>Timings, or a project</source>
        <translation>Messzeiten oder ein Projekt</translation>
    </message>
    <message>
        <source>From a table, a benchmark or a GPU&apos;s profiler.</source>
        <translation>Aus einer Tabelle, einem Benchmark oder dem Profiler einer GPU.</translation>
    </message>
    <message>
        <source>What do you have?</source>
        <translation>Was haben Sie?</translation>
    </message>
    <message>
        <source>Find out whether your code pays on a GPU, from which size, and in which config.</source>
        <translation>Finden Sie heraus, ob sich Ihr Code auf einer GPU lohnt, ab welcher Größe und in welcher Konfiguration.</translation>
    </message>
    <message>
        <source>Add a GPU or a cluster</source>
        <translation>GPU oder Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Choose a way to begin first</source>
        <translation>Wählen Sie zuerst einen Anfang</translation>
    </message>
    <message>
        <source>No GPU was found here. Times on GPUs such as the H100 or the MI300A are projected from what your CPU measures.</source>
        <translation>Hier wurde keine GPU gefunden. Zeiten auf GPUs wie der H100 oder der MI300A werden aus den Messungen Ihrer CPU hochgerechnet.</translation>
    </message>
    <message>
        <source>Predict a large run and its port to a GPU, or tune it as it stands.</source>
        <translation>Einen großen Lauf und seine Portierung auf eine GPU vorhersagen, oder es abstimmen, wie es ist.</translation>
    </message>
</context>
<context>
    <name>breakeven::StoredButton</name>
    <message>
        <source>From the project</source>
        <translation>Aus dem Projekt</translation>
    </message>
</context>
<context>
    <name>breakeven::StudyPage</name>
    <message>
        <source>Cost to compare</source>
        <translation>Verglichene Kosten</translation>
    </message>
    <message>
        <source>Which cost is predicted against measured</source>
        <translation>Für welche Kosten Vorhersage und Messung verglichen werden</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Kernel-Zeit</translation>
    </message>
    <message>
        <source>Transfer time</source>
        <translation>Transferzeit</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>Off&amp;load</source>
        <translation>Aus&amp;lagerung</translation>
    </message>
    <message>
        <source>Sp&amp;ace</source>
        <translation>Su&amp;chraum</translation>
    </message>
    <message>
        <source>&amp;Roofline</source>
        <translation>&amp;Roofline</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>Overla&amp;y</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Why it is fast</source>
        <translation>Warum er schnell ist</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Best of each size</source>
        <translation>Beste je Größe</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>The study has jobs in the queue; wait for them, or press Stop</source>
        <translation>Die Studie hat Jobs in der Warteschlange; warten Sie, oder drücken Sie Stopp</translation>
    </message>
    <message>
        <source>Loops are measured on the page of their source</source>
        <translation>Schleifen werden auf der Seite ihrer Quelle gemessen</translation>
    </message>
    <message>
        <source>An imported study has no kernel to run</source>
        <translation>Eine importierte Studie hat keinen Kernel zum Ausführen</translation>
    </message>
    <message>
        <source>Sweep this study, then the others that have budget left</source>
        <translation>Diese Studie messen, dann die anderen mit Restbudget</translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation>Es gibt noch keine Versuche; drücken Sie Start</translation>
    </message>
    <message>
        <source>Other plots</source>
        <translation>Weitere Diagramme</translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation>Daten und Modell</translation>
    </message>
    <message>
        <source>Sweep this study</source>
        <translation>Diese Studie durchlaufen</translation>
    </message>
    <message>
        <source>This kernel is tuned on the page of its program</source>
        <translation>Dieser Kernel wird auf der Seite seines Programms abgestimmt</translation>
    </message>
    <message>
        <source>Fro&amp;nt</source>
        <translation>Fro&amp;nt</translation>
    </message>
</context>
<context>
    <name>breakeven::SuitePage</name>
    <message>
        <source>Run the suite…</source>
        <translation>Suite starten…</translation>
    </message>
    <message>
        <source>With &amp;transfers</source>
        <translation>Mit &amp;Transfers</translation>
    </message>
    <message>
        <source>A suite measures and tunes kernels from all thirteen dwarfs on each device, and shows what each device is good for.

Run it here, or open another machine&apos;s project or a table of times.</source>
        <translation>Eine Suite misst und optimiert Kernel aus allen dreizehn Dwarfs auf jedem Gerät und zeigt, wofür jedes Gerät taugt.

Starten Sie sie hier, oder öffnen Sie das Projekt eines anderen Rechners oder eine Tabelle mit Zeiten.</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Projects and tables (*.breakeven *.csv *.tsv *.gz);;All files (*)</source>
        <translation>Projekte und Tabellen (*.breakeven *.csv *.tsv *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Configs</source>
        <translation>Konfigurationen</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>Optimiert</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation>Aufrufe je Transfer</translation>
    </message>
    <message>
        <source>calls: </source>
        <translation>Aufrufe: </translation>
    </message>
    <message>
        <source>Speed-up &amp;over</source>
        <translation>Speed-up &amp;gegen</translation>
    </message>
    <message>
        <source>%1 is shown here, and would be lost</source>
        <translation>%1 wird hier gezeigt und ginge verloren</translation>
    </message>
    <message>
        <source>Looking for kernels</source>
        <translation>Kernel werden gesucht</translation>
    </message>
    <message>
        <source>There are no results yet</source>
        <translation>Es gibt noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Calls matter only with transfers</source>
        <translation>Aufrufe zählen nur mit Transfers</translation>
    </message>
    <message>
        <source>The calls for each upload and download</source>
        <translation>Die Aufrufe je Upload und Download</translation>
    </message>
    <message>
        <source>Remove the other machines</source>
        <translation>Die anderen Maschinen entfernen</translation>
    </message>
    <message>
        <source>Compare with another machine…</source>
        <translation>Mit anderer Maschine vergleichen…</translation>
    </message>
    <message>
        <source>Go on with the suite</source>
        <translation>Die Suite fortsetzen</translation>
    </message>
    <message>
        <source>The table…</source>
        <translation>Die Tabelle…</translation>
    </message>
    <message>
        <source>Measure the dwarfs on this machine&apos;s devices</source>
        <translation>Die Dwarfs auf den Geräten dieses Rechners messen</translation>
    </message>
</context>
<context>
    <name>breakeven::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Sweep every study that has budget left</source>
        <translation>Jede Studie messen, die noch Budget hat</translation>
    </message>
    <message>
        <source>The project has no study to sweep</source>
        <translation>Das Projekt hat keine Studie zum Messen</translation>
    </message>
    <message>
        <source>The project holds nothing yet</source>
        <translation>Das Projekt enthält noch nichts</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation>Zusammenfassung von %1</translation>
    </message>
    <message>
        <source>It is brought up to date when the present job has ended.</source>
        <translation>Sie wird aktualisiert, wenn die laufende Aufgabe beendet ist.</translation>
    </message>
    <message>
        <source>The project holds nothing yet. Choose New to add a study, a program or a source.</source>
        <translation>Das Projekt enthält noch nichts. Wählen Sie Neu, um eine Studie, ein Programm oder eine Quelle hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>breakeven::TimelinePlot</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>There is no plan yet.</source>
        <translation>Es gibt noch keinen Plan.</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Predicted; in a long repeat, a bar&apos;s height is its share of the time</source>
        <translation>Vorhergesagt; in einer langen Wiederholung zeigt die Balkenhöhe den Zeitanteil</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
</context>
<context>
    <name>breakeven::TrainingPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Trials learned</source>
        <translation>Gelernte Versuche</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The model learns after each trial of a sweep. Press Run to watch it.</source>
        <translation>Das Modell lernt nach jedem Versuch einer Messreihe. Drücken Sie Start, um zuzusehen.</translation>
    </message>
    <message>
        <source>Before measuring; median of %1 trials</source>
        <translation>Vor der Messung; Median aus %1 Versuchen</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>fit to seen trials</source>
        <translation>Fit an bekannte Versuche</translation>
    </message>
</context>
<context>
    <name>breakeven::TrialModel</name>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Speed-up</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>breakeven::TrialsPanel</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Filter trials</source>
        <translation>Versuche filtern</translation>
    </message>
    <message>
        <source>Filter: words such as blocked, or a condition such as n == 128 and tile_y &gt; 8</source>
        <translation>Filter: Wörter wie blocked oder eine Bedingung wie n == 128 and tile_y &gt; 8</translation>
    </message>
    <message>
        <source>No trials yet</source>
        <translation>Noch keine Versuche</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>breakeven::TuningController</name>
    <message>
        <source>Tuning %1</source>
        <translation>%1 wird abgestimmt</translation>
    </message>
</context>
<context>
    <name>breakeven::TuningPage</name>
    <message>
        <source>&amp;Tune more…</source>
        <translation>&amp;Weiter abstimmen…</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>A double click on a kernel, or Return, shows its study</source>
        <translation>Ein Doppelklick auf einen Kernel oder die Eingabetaste zeigt seine Studie</translation>
    </message>
    <message>
        <source>It has no tuned values yet</source>
        <translation>Es hat noch keine abgestimmten Werte</translation>
    </message>
    <message>
        <source>Tune a program&apos;s kernels</source>
        <translation>Die Kernels eines Programms abstimmen</translation>
    </message>
    <message>
        <source>%1, tuned in place</source>
        <translation>%1, an Ort und Stelle abgestimmt</translation>
    </message>
    <message>
        <source>It has no result yet. Press Run.</source>
        <translation>Es hat noch kein Ergebnis. Drücken Sie Start.</translation>
    </message>
    <message>
        <source>It is being tuned…</source>
        <translation>Es wird abgestimmt…</translation>
    </message>
    <message>
        <source>Export writes these values as a file to replay, whose last line says how, or as source.</source>
        <translation>Exportieren schreibt diese Werte als Datei zur Wiedergabe, deren letzte Zeile sagt, wie, oder als Quelltext.</translation>
    </message>
    <message>
        <source>Search further, from the configs that are known</source>
        <translation>Weitersuchen, ausgehend von den bekannten Konfigurationen</translation>
    </message>
</context>
<context>
    <name>breakeven::UserCodeController</name>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>project</source>
        <translation>projekt</translation>
    </message>
    <message>
        <source>New kernel</source>
        <translation>Neuer Kernel</translation>
    </message>
    <message>
        <source>Writes a small kernel that works, and builds it. Put your own loop in it with any editor; Breakeven notices each edit.</source>
        <translation>Schreibt einen kleinen lauffähigen Kernel und baut ihn. Fügen Sie mit einem beliebigen Editor Ihre Schleife ein; Breakeven bemerkt jede Änderung.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Kokkos, for CPUs and GPUs</source>
        <translation>Kokkos, für Prozessoren und GPUs</translation>
    </message>
    <message>
        <source>A C routine</source>
        <translation>Eine C-Routine</translation>
    </message>
    <message>
        <source>A Fortran routine</source>
        <translation>Eine Fortran-Routine</translation>
    </message>
    <message>
        <source>&amp;Written in</source>
        <translation>&amp;Geschrieben in</translation>
    </message>
    <message>
        <source>&amp;Inside the folder</source>
        <translation>Im &amp;Ordner</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Add a kernel&apos;s folder</source>
        <translation>Kernel-Ordner hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>&amp;Kernel</translation>
    </message>
    <message>
        <source>the program&apos;s</source>
        <translation>der des Programms</translation>
    </message>
    <message>
        <source>the folder&apos;s only one</source>
        <translation>der einzige im Ordner</translation>
    </message>
    <message>
        <source>%1 is built. Edit it as you like, and press Run.</source>
        <translation>%1 ist gebaut. Bearbeiten Sie ihn nach Belieben, und drücken Sie Start.</translation>
    </message>
    <message>
        <source>%1: preparing</source>
        <translation>%1: Vorbereitung</translation>
    </message>
    <message>
        <source>Code and data of %1</source>
        <translation>Code und Daten von %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>Der Ordner %1 existiert nicht</translation>
    </message>
    <message>
        <source>The code of %1 has changed, and %2 of its trials are stale. Run measures it afresh.</source>
        <translation>Der Code von %1 hat sich geändert, und %2 der Versuche sind veraltet. Start misst neu.</translation>
    </message>
    <message>
        <source>Tune a program&apos;s arguments</source>
        <translation>Die Argumente eines Programms abstimmen</translation>
    </message>
</context>
<context>
    <name>breakeven::VariantsPlot</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>This study has no knob that chooses a variant.</source>
        <translation>Diese Studie hat keine Stellgröße, die eine Variante wählt.</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>Noch wurde nichts gemessen. Drücken Sie Start.</translation>
    </message>
    <message>
        <source>%1 has no ok trial of any variant.</source>
        <translation>%1 hat für keine Variante einen erfolgreichen Versuch.</translation>
    </message>
    <message>
        <source>%1, %2: each variant&apos;s fastest imported trial.</source>
        <translation>%1, %2: schnellster importierter Versuch je Variante.</translation>
    </message>
    <message>
        <source>%1, %2: each variant&apos;s fastest measured trial.</source>
        <translation>%1, %2: schnellster gemessener Versuch je Variante.</translation>
    </message>
    <message>
        <source>Only the first %1 are drawn.</source>
        <translation>Nur die ersten %1 werden gezeichnet.</translation>
    </message>
</context>
<context>
    <name>breakeven::WhatIfForm</name>
    <message>
        <source>There is no model to ask yet</source>
        <translation>Es gibt noch kein Modell, das sich fragen ließe</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>90%-Intervall</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Vorhergesagt: %1</translation>
    </message>
    <message>
        <source>No prediction</source>
        <translation>Keine Vorhersage</translation>
    </message>
</context>
<context>
    <name>breakeven::WinnerPlot</name>
    <message>
        <source>Which is cheaper</source>
        <translation>Was günstiger ist</translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation>Aufrufe je Transfer</translation>
    </message>
    <message>
        <source>A map needs several sizes. Give more in the setup, and press Run.</source>
        <translation>Eine Karte braucht mehrere Größen. Geben Sie in den Einstellungen weitere an, und drücken Sie Start.</translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation>unklar</translation>
    </message>
</context>
<context>
    <name>breakeven::Workspace</name>
    <message>
        <source>Opened %1</source>
        <translation>%1 geöffnet</translation>
    </message>
</context>
</TS>
