"""Moab's commands, with the traps of release 7."""

import re
from collections import defaultdict
from collections.abc import Mapping
from html import escape

from cluster import CORES, IS_ADMINISTRATOR, NOW, USER, Cluster, Job, array_of, fail
from torque import HOLD_LETTERS, full_id

HOLD_STATES = {"Defer": "Deferred", "Batch": "BatchHold", "User": "UserHold", "System": "SystemHold", "Other": "Hold"}


def require_admincfg(command: str) -> None:
    if not IS_ADMINISTRATOR:
        fail(f"ERROR:    user '{USER}' is not authorized to run command '{command}'")


def element(tag: str, attributes: Mapping[str, object], content: str = "") -> str:
    pairs = " ".join(f'{key}="{escape(str(value))}"' for key, value in attributes.items() if value != "")
    return f"<{tag} {pairs}>{content}</{tag}>"


def print_priorities(cluster: Cluster) -> None:
    print("diagnosing job priority information (partition: ALL)\n")
    print("Job                    PRIORITY*   Cred( User)  Serv(QTime)")
    print("             Weights   --------       1(    1)     1(    1)\n")
    for id, job in cluster.jobs.items():
        if job.state == "Q":
            print(f"{id:20} {job.priority:10}    75.0( 30.0)  25.0( 10.0)")


def mdiag(cluster: Cluster, arguments: list[str]) -> None:
    require_admincfg("mdiag")
    if arguments == ["-p"]:
        print_priorities(cluster)
        return
    records = element("node", {"NODEID": "GLOBAL", "NODESTATE": "Idle", "RCPROC": 0})
    for name, node in cluster.nodes.items():
        jobs = cluster.jobs_on(name)
        used = max(cluster.cores_used(name), round(cluster.load(name)))
        states = ("Drained", "Draining", "Draining") if node.offline else ("Idle", "Running", "Busy")
        reservations = [*jobs, *(id for id, job in cluster.jobs.items() if job.reserved and name in job.wants)]
        records += element("node", {
            "NODEID": name + ".lab", "NODESTATE": states[(used > 0) + (used >= CORES)], "CFGCLASS": "[batch][short]",
            "RCPROC": CORES, "RAPROC": CORES - used, "RCMEM": 64000, "RAMEM": 61000, "LOAD": cluster.load(name) or "",
            "JOBLIST": ",".join(jobs), "RSVLIST": ",".join(reservations)})
    print(f"\n<Data>{records}</Data>")


def job_attributes(id: str, job: Job) -> dict[str, object]:
    is_running = job.state == "R"
    return {"JobID": id, "DRMJID": full_id(id, job), "JobName": job.name, "User": job.user, "Class": job.queue,
            "ReqAWDuration": job.limit, "SubmissionTime": job.submitted, "StartTime": job.start,
            "Account": job.account, "QOS": job.qos, "ReqMem": job.memory or "",
            "StartPriority": job.priority, "BlockReason": job.blocked,
            "AWDuration": NOW - job.start if is_running else "",
            "State": job.moab_state or ("Running" if is_running else "Idle")}


def array_attributes(id: str, task: Job) -> dict[str, object]:
    """Moab keeps a job of its own for each array, which Torque does not know."""
    return {"JobID": id, "JobName": task.name.rsplit("-", 1)[0], "User": task.user, "Class": task.queue,
            "ReqAWDuration": task.limit, "SubmissionTime": task.submitted, "StartTime": 0, "State": "Idle"}


def section_of(job: Job) -> str:
    if job.state == "R":
        return "active"
    return "blocked" if job.holds or job.blocked else "eligible"


def showq_section(section: str, jobs: dict[str, Job], folds_arrays: bool) -> str:
    records = ""
    arrays: dict[str, list[Job]] = defaultdict(list)
    for id, job in jobs.items():
        if folds_arrays and array_of(id):
            arrays[array_of(id)].append(job)
            continue
        attributes = {**job_attributes(id, job), "ReqProcs": job.ppn * job.count, "RsvStartTime": job.reserved or ""}
        if job.holds:
            attributes["State"] = HOLD_STATES[job.holds[0]]
        records += element("job", attributes)
    for array, tasks in arrays.items():
        records += element("job", {
            **array_attributes(f"{array}({len(tasks)})", tasks[0]), "StartTime": max(task.start for task in tasks),
            "State": {"active": "Running", "eligible": "Idle", "blocked": "Blocked"}[section],
            "ReqProcs": sum(task.ppn * task.count for task in tasks)})
    return element("queue", {"count": len(jobs), "option": section}, records)


def showq(cluster: Cluster, arguments: list[str]) -> None:
    sections = ""
    for section in ("active", "eligible", "blocked"):
        jobs = {id: job for id, job in cluster.active_jobs().items() if section_of(job) == section}
        sections += showq_section(section, jobs, folds_arrays="--blocking" not in arguments)
    print(f'<Data><Object>queue</Object><cluster time="{NOW}"/>{sections}</Data>')


def print_job_details(cluster: Cluster) -> None:
    """An account without ADMINCFG gets only its own jobs, and no word about the others."""
    jobs = {id: job for id, job in cluster.active_jobs().items() if IS_ADMINISTRATOR or job.user == USER}
    records = ""
    for array, task in {array_of(id): job for id, job in jobs.items()}.items():
        if array and array not in jobs:
            records += element("job", {**array_attributes(array, task), "RM": "internal"},
                               element("ArrayInfo", {"Name": array}))
    for id, job in jobs.items():
        content = element("req", {"AllocNodeList": ",".join(f"{node}:{job.ppn}" for node in job.nodes),
                                  "TCReqMin": job.ppn * job.count, "TPN": job.ppn})
        if job.message:
            content += "<Messages>" + element("message", {"DATA": job.message, "TYPE": "hold"}) + "</Messages>"
        holds = ",".join(hold for hold in job.holds if hold != "Other")
        records += element(
            "job", {**job_attributes(id, job), "Hold": holds, "StartCount": job.tries, "Depend": job.depend}, content)
    print(f"<Data>{records}</Data>")


def holds_lifted_with(cluster: Cluster, kind: str) -> list[str]:
    if kind == "All":
        return list(HOLD_STATES)
    # Moab does not tell Torque which hold to release.
    if kind in HOLD_LETTERS and cluster.release_lifts_all_holds:
        return list(HOLD_LETTERS)
    return [kind]


def modify(job: Job, assignment: str) -> None:
    key, value = assignment.split("=")
    field = {"wclimit": "limit", "reqmem": "memory", "class": "queue"}.get(key, key)
    setattr(job, field, type(getattr(job, field))(value))


def mjobctl(cluster: Cluster, arguments: list[str]) -> None:
    action, wanted = arguments[0], arguments[-1]
    if action == "-q":
        print_job_details(cluster)
        return
    require_admincfg("mjobctl")
    kind = arguments[1].capitalize() if len(arguments) > 2 else "All"
    is_pattern = cluster.config["USEJOBREGEX"] == "TRUE" or re.search(r"[][*?^$]", wanted)
    matches = [id for id in cluster.active_jobs() if (re.match(wanted, id) if is_pattern else id == wanted)]
    if not matches:
        fail(f"ERROR:  invalid job specified ({wanted})")
    for id in matches:
        job = cluster.jobs[id]
        if action == "-m":
            modify(job, arguments[1])
            continue
        if action in ("-c", "-R"):
            job.state, job.reserved, job.nodes = "C" if action == "-c" else "Q", NOW + 60, []
            continue
        if action == "-u":
            job.holds = [hold for hold in job.holds if hold not in holds_lifted_with(cluster, kind)]
        elif kind not in job.holds:
            job.holds.append(kind)
        print(f"holds modified for job {id}")


def mrsvctl(cluster: Cluster, _: list[str]) -> None:
    require_admincfg("mrsvctl")
    upkeep = element(
        "rsv", {"Name": "upkeep.1", "starttime": NOW + 86400, "endtime": NOW + 90000, "AllocNodeList": "oak01,oak02"},
        '<ACL type="USER" name="moab"/>')
    of_jobs = "".join(element("rsv", {"Name": id}) for id, job in cluster.jobs.items() if job.state == "R")
    print(f"<Data>{upkeep}{of_jobs}</Data>")


def showconfig(cluster: Cluster, _: list[str]) -> None:
    require_admincfg("showconfig")
    shown = dict(cluster.config)
    shown["NODEAVAILABILITYPOLICY[0]"] = shown.pop("NODEAVAILABILITYPOLICY")
    shown["NODEMAXLOAD"] = f"{float(shown['NODEMAXLOAD']):.1f}"
    del shown["USESYSLOG"]
    if not shown["NODEBUSYSTATEDELAYTIME"].strip("0:"):
        del shown["NODEBUSYSTATEDELAYTIME"]
    print("# moab version 9.1.3  PID: 5120\n")
    for name, value in shown.items():
        print(f"{name:30}  {value}")


def merged_policies(present: str, wanted: str) -> str:
    """Each POLICY[:RESOURCE] replaces the policy of that resource, and leaves those of the others."""
    policies = {entry.split(":")[1]: entry.split(":")[0] for entry in present.split()}
    for entry in wanted.upper().split():
        policy, _, resource = entry.partition(":")
        if resource not in ("", "PROC", "MEM", "SWAP", "DISK"):
            fail(f"ERROR:    invalid resource '{resource}' specified with policy '{policy}'")
        policies[resource or "[DEFAULT]"] = policy
    return " ".join(f"{policy}:{resource}" for resource, policy in policies.items())


def mschedctl(cluster: Cluster, arguments: list[str]) -> None:
    require_admincfg("mschedctl")
    name, value = arguments[2:]
    present = cluster.config[name]
    cluster.config[name] = merged_policies(present, value) if name == "NODEAVAILABILITYPOLICY" else value


COMMANDS = {command.__name__: command for command in (mdiag, mjobctl, mrsvctl, mschedctl, showconfig, showq)}
