"""Torque's commands, with the traps of release 6.1.3."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import replace
from html import escape

from cluster import CORES, HOME, IS_ADMINISTRATOR, LOG, NOW, USER, Cluster, Job, append_lines, array_of, fail

ACCOUNTING = HOME / "server_priv/accounting"
HOLD_LETTERS = {"User": "u", "Other": "o", "System": "s"}


def full_id(id: str, job: Job) -> str:
    return (job.torque_id or id) + ".head"


def elements(values: Mapping[str, object]) -> str:
    """Control bytes stay raw, which XML forbids."""
    return "".join(f"<{key}>{escape(str(value), quote=False)}</{key}>" for key, value in values.items()
                   if value not in ("", None))


def exec_host(job: Job) -> str:
    cores = f"0-{job.ppn - 1}" if job.ppn > 1 else "0"
    return "+".join(f"{node}/{cores}" for node in job.nodes)


def hold_types(job: Job) -> str:
    return "".join(letter for hold, letter in HOLD_LETTERS.items() if hold in job.holds) or "n"


def find_jobs(cluster: Cluster, command: str, wanted: str) -> dict[str, Job]:
    """The job of that id, or the tasks of "15[]"."""
    short = wanted.split(".")[0]
    found = {id: job for id, job in cluster.jobs.items() if short in (job.torque_id or id, array_of(id) + "[]")}
    return found or fail(f"{command}: Unknown Job Id Error {short}.head", 153)


def add_record(cluster: Cluster, letter: str, id: str, text: str) -> None:
    stamp = time.strftime("%m/%d/%Y %H:%M:%S")
    cluster.unwritten_records.append(f"{stamp};{letter};{full_id(id, cluster.jobs[id])};{text}")


def write_accounting(cluster: Cluster) -> None:
    """There is no server, so the records wait for a caller that may enter server_priv."""
    if IS_ADMINISTRATOR and cluster.unwritten_records:
        append_lines(ACCOUNTING / time.strftime("%Y%m%d"), cluster.unwritten_records)
        cluster.unwritten_records = []


def finish(cluster: Cluster, id: str, status: int, end: int) -> None:
    job = cluster.jobs[id]
    job.state, job.status = "C", status
    add_record(cluster, "E", id,
               f"user={job.user} jobname={job.name} queue={job.queue} qtime={job.submitted} etime={job.submitted} "
               f"start={job.start} exec_host={exec_host(job)} Resource_List.nodes=1:ppn=1 end={end} "
               f"Exit_status={status}")


def create_tasks(cluster: Cluster) -> None:
    for id in list(cluster.future_tasks)[:cluster.tasks_at_once or None]:
        cluster.jobs[id] = cluster.future_tasks.pop(id)


def print_nodes(cluster: Cluster) -> None:
    records = ""
    for name, node in cluster.nodes.items():
        states = ["offline"] if node.offline else []
        if cluster.cores_used(name) >= CORES:
            states.append("job-exclusive")
        jobs = ",".join(f"0-{job.ppn - 1}/{full_id(id, job)}" for id, job in cluster.jobs_on(name).items())
        status = f"state=free,varattr=a=b;c=d,loadave={cluster.load(name):.2f},physmem=65536000kb,jobs="
        records += "<Node>" + elements({"name": name, "state": ",".join(states) or "free", "np": CORES, "jobs": jobs,
                                        "note": node.note, "status": status}) + "</Node>"
    print(f"<Data>{records}</Data>")


def mark_node(cluster: Cluster, name: str, offline: bool, note: str) -> None:
    """A refusal does not show in the exit status."""
    if not IS_ADMINISTRATOR:
        print(f"Error setting note attribute for {name} - Unauthorized Request ", file=sys.stderr)
        return
    cluster.nodes[name].offline = offline
    if cluster.note_limit and (len(note.encode()) > cluster.note_limit or "\n" in note):
        print(f"Error setting note attribute for {name} - Illegal value for note", file=sys.stderr)
    else:
        cluster.nodes[name].note = note.replace("\n", "")


def pbsnodes(cluster: Cluster, arguments: list[str]) -> None:
    if not cluster.nodes:
        fail("pbsnodes: Server has no node list MSG=node list is empty - check 'server_priv/nodes' file")
    if arguments == ["-x"]:
        print_nodes(cluster)
    elif len(arguments) == 1:
        print(f"{arguments[0]}\n     np = {CORES}")
    else:
        for name in arguments[3:]:
            mark_node(cluster, name, offline=arguments[0] == "-o", note=arguments[2])


def with_arrays_summarized(jobs: dict[str, Job]) -> dict[str, Job]:
    summary = {}
    for id, job in jobs.items():
        if array_of(id):
            summary[array_of(id) + "[]"] = replace(job, name=job.name.rsplit("-", 1)[0], nodes=[])
        else:
            summary[id] = job
    return summary


def print_jobs(jobs: dict[str, Job], as_xml: bool) -> None:
    records = ""
    for id, job in jobs.items():
        # The output of a running job reaches this path only when the job ends.
        path = HOME / f"{job.name}.o{job.torque_id or id}" if job.output else LOG
        values = {"Job_Name": job.name, "Job_Owner": job.user + "@head",
                  "job_state": "H" if job.state == "Q" and hold_types(job) != "n" else job.state, "depend": job.depend,
                  "exec_host": exec_host(job), "Hold_Types": hold_types(job), "exit_status": job.status}
        if as_xml:
            records += "<Job>" + elements({"Job_Id": full_id(id, job), **values, "Output_Path": f"head:{path}",
                                           "Variable_List": "TOKEN=s3cret&x,PS1=<\x01>"}) + "</Job>"
        else:
            lines = "".join(f"    {key} = {value}\n" for key, value in values.items() if value not in ("", None))
            print(f"Job Id: {full_id(id, job)}\n{lines}    Variable_List = A=1,\n\tTOKEN=s3cret\n"
                  f"    Output_Path = head:{path}\n")
    if as_xml:
        print(f'<?xml version="1.0"?>\n<Data>{records}</Data>')


def print_queues(cluster: Cluster) -> None:
    for name, values in cluster.queues.items():
        print("Queue: " + name)
        for key, value in values.items():
            print("\n\t".join(re.findall(".{1,78}", f"    {key} = {value}")))


def qstat(cluster: Cluster, arguments: list[str]) -> None:
    if arguments == ["-Bf"]:
        print("Server: head\n    default_queue = batch\n    managers = moab@head\n    scheduling = True")
        return
    if arguments == ["-Qf"]:
        print_queues(cluster)
        return
    as_xml, lists_tasks = "-x" in arguments, "-t" in arguments
    ids = [word for word in arguments if not word.startswith("-")]
    if not ids:
        print_jobs(cluster.jobs if lists_tasks else with_arrays_summarized(cluster.jobs), as_xml)
    for id in ids:
        # Without -t, the server takes an array's id as a request for every job.
        if "[]" in id and not lists_tasks:
            print_jobs(with_arrays_summarized(cluster.jobs), as_xml)
        else:
            print_jobs(find_jobs(cluster, "qstat", id), as_xml)


def qselect(cluster: Cluster, arguments: list[str]) -> None:
    for id, job in cluster.jobs.items():
        if job.user == arguments[1]:
            print(full_id(id, job))


def qmgr(cluster: Cluster, arguments: list[str]) -> None:
    if not IS_ADMINISTRATOR:
        fail("qmgr obj= svr=default: Unauthorized Request ")
    verb, _, queue, attribute, *value = arguments[1].split()
    if verb == "set":
        cluster.queues[queue][attribute] = value[1]
    else:
        del cluster.queues[queue][attribute]


def run_job(cluster: Cluster, id: str, shell: str) -> None:
    nodes = cluster.jobs[id].nodes
    node_file = HOME / "aux" / id
    append_lines(node_file, nodes)
    environment = {**os.environ, "PBS_NODEFILE": str(node_file), "UNSPAWNABLE": " ".join(cluster.unspawnable)}
    status = subprocess.run([shell], stdout=subprocess.DEVNULL, env=environment, check=False).returncode
    node_file.unlink()
    finish(cluster, id, status, int(time.time()))


def qsub(cluster: Cluster, arguments: list[str]) -> None:
    """A plain job really runs, at once. The tasks of a sweep only hold their cores."""
    if USER == "root":
        fail("qsub can not be run as root")
    options = dict(zip(arguments[::2], arguments[1::2]))
    requests = [value for option, value in zip(arguments[::2], arguments[1::2]) if option == "-l"]
    resources = dict(pair.split("=") for pair in ",".join(requests).split(","))
    wants = [name for name in resources["nodes"].split("+") if name != "1"]
    job = Job(name=options["-N"], queue=options.get("-q", "batch"), limit=int(resources["walltime"]), wants=wants,
              count=len(wants) or 1)
    id = str(cluster.next_id)
    cluster.next_id += 1
    if "-t" in options:
        for index in range(1, int(options["-t"].split("-")[1]) + 1):
            cluster.future_tasks[f"{id}[{index}]"] = replace(job, name=f"{job.name}-{index}")
        create_tasks(cluster)
        print(id + "[].head")
        return
    cluster.jobs[id] = job
    cluster.schedule()
    if job.state == "R":
        run_job(cluster, id, options["-S"])
    print(id + ".head")


def qdel(cluster: Cluster, arguments: list[str]) -> None:
    """Only an array's own id reaches the tasks that are still to be created."""
    for wanted in (word for word in arguments if word != "-p"):
        for id, job in find_jobs(cluster, "qdel", wanted).items():
            if job.state != "C":
                add_record(cluster, "D", id, f"requestor={USER}@head")
            # A job that never ran gets no exit status and no E record.
            if job.state == "R":
                finish(cluster, id, 271, NOW)
            job.state = "C"
        cluster.future_tasks = {id: task for id, task in cluster.future_tasks.items()
                                if not wanted.startswith(array_of(id) + "[]")}
    create_tasks(cluster)


def holds_named(command: str, letters: str) -> list[str]:
    if not IS_ADMINISTRATOR:
        fail(f"{command}: Unauthorized Request ", 159)
    return [hold for hold, letter in HOLD_LETTERS.items() if letter in letters]


def qhold(cluster: Cluster, arguments: list[str]) -> None:
    _, letters, *ids = arguments
    for id in ids:
        for job in find_jobs(cluster, "qhold", id).values():
            job.holds += [hold for hold in holds_named("qhold", letters) if hold not in job.holds]


def qrls(cluster: Cluster, arguments: list[str]) -> None:
    _, letters, *ids = arguments
    for id in ids:
        for job in find_jobs(cluster, "qrls", id).values():
            job.holds = [hold for hold in job.holds if hold not in holds_named("qrls", letters)]


def pbsdsh(arguments: list[str]) -> None:
    """It exits with 0 whatever happens. Without -o, what the tasks print goes to the job's output, and not to it."""
    options = []
    while arguments[0].startswith("-"):
        options.append(arguments.pop(0))
    output = None if "-o" in options else subprocess.DEVNULL
    with open(os.environ["PBS_NODEFILE"]) as file:
        nodes = file.read().split()
    for task, node in enumerate(nodes):
        if "-v" in options:
            print(f"pbsdsh(): spawned task {task}", file=sys.stderr)
        if node in os.environ["UNSPAWNABLE"].split():
            print("pbsdsh(): error 17000 on spawn", file=sys.stderr)
            continue
        status = subprocess.run(arguments, stdout=output, stderr=output, env={**os.environ, "NODE": node},
                                check=False).returncode
        if status or "-v" in options:
            print(f"pbsdsh(): task {task} exit status {status}", file=sys.stderr)


COMMANDS = {command.__name__: command for command in (pbsnodes, qdel, qhold, qmgr, qrls, qselect, qstat, qsub)}
