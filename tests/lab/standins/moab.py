#!/usr/bin/python3 -S
"""Stands in for the commands of Moab and Torque, by the name under which it is called. It keeps their documented traps."""

import fcntl
import getpass
import json
import os
import re
import subprocess
import sys
import time
from html import escape

HOME = os.environ["MOABHOMEDIR"]
NOW = int(time.time())
CORES = 16
USER = getpass.getuser()


def fail(message, status=1):
    print(message, file=sys.stderr)
    sys.exit(status)


def require_manager(message, status=1):
    if USER != "moab":
        fail(message, status)


def fresh_state():
    nodes = {f"oak0{number}": {"offline": False, "note": ""} for number in range(1, 9)}
    nodes["oak02"]["note"] = "R&D <loan> until May"
    queue = {"queue_type": "Execution", "acl_users": ",".join(f"member{n}" for n in range(20)), "enabled": "True", "started": "True"}
    return {
        "nodes": nodes,
        "jobs": {},
        "next": 70500,
        "queues": {"batch": {**queue, "resources_max.walltime": "48:00:00"}, "short": dict(queue)},
        "config": {"DEFERCOUNT": "24", "DEFERTIME": "1:00:00", "NODEAVAILABILITYPOLICY[0]": "COMBINED",
                   "NODEBUSYSTATEDELAYTIME": "00:01:00", "NODEMAXLOAD": "0.00", "USEJOBREGEX": "FALSE"},
    }


def has_stray(node):
    """oak07 is loaded for as long as a real process holds this lock."""
    if node != "oak07" or not os.path.exists(HOME + "/stray"):
        return False
    with open(HOME + "/stray") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def jobs_on(state, node):
    return {id: job for id, job in state["jobs"].items() if job["state"] == "R" and node in job["nodes"]}


def cores_used(state, node):
    return sum(job["ppn"] for job in jobs_on(state, node).values())


def load(state, node):
    return 15.87 if has_stray(node) else cores_used(state, node)


def add_job(state, id, **values):
    state["jobs"][id] = {"name": "job", "user": USER, "queue": "batch", "state": "Q", "holds": [], "nodes": [], "wants": [],
                         "count": 1, "ppn": 1, "limit": 3600, "submitted": NOW, "start": 0, "tries": 0, "message": "", **values}
    return state["jobs"][id]


def defer(state, id, job):
    job.update(holds=["Defer"], tries=job["tries"] + 1,
               message="2 nodes unavailable to start reserved job after 64 seconds "
                       "(job 70413 has exceeded wallclock limit on node oak07 - check job)")
    stamp = time.strftime("%m/%d %H:%M:%S")
    with open(HOME + "/log/moab.log", "a") as log:
        log.write(f"{stamp}  INFO:     extending reservation for job {id}, NodeStateDelayNC=2, OSDelayCount=0\n"
                  f"{stamp}  MRsvCheckStatus({id})\n"
                  f"{stamp}  ALERT:    reserved job {id} cannot run. deferring - {job['message']}\n")


def schedule(state):
    for id, job in state["jobs"].items():
        queue = state["queues"][job["queue"]]
        running = sum(other["state"] == "R" and other["queue"] == job["queue"] for other in state["jobs"].values())
        if job["state"] != "Q" or job["holds"] or job.get("reserved") or job.get("blocked") or running >= int(queue.get("max_running", 999)):
            continue
        free = [name for name in job["wants"] or job.get("prefers") or state["nodes"]
                if not state["nodes"][name]["offline"] and cores_used(state, name) + job["ppn"] <= CORES][:job["count"]]
        if any(map(has_stray, free)):
            defer(state, id, job)
        elif len(free) == job["count"]:
            job.update(state="R", nodes=free, start=NOW)


def element(tag, attributes, content=""):
    return f"<{tag} " + " ".join(f'{key}="{escape(str(value))}"' for key, value in attributes.items() if value != "") + f">{content}</{tag}>"


def torque_elements(values):
    return "".join(f"<{key}>{str(value).replace('<', chr(14))}</{key}>" for key, value in values.items() if value != "")


def exec_host(job):
    return "+".join(f"{node}/0-{job['ppn'] - 1}" if job["ppn"] > 1 else f"{node}/0" for node in job["nodes"])


def clock(seconds):
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def print_priorities(state):
    require_manager("ERROR:  user is not authorized")
    print("diagnosing job priority information (partition: ALL)\n")
    print("Job                    PRIORITY*   Cred( User)  Serv(QTime)\n             Weights   --------       1(    1)     1(    1)\n")
    for id, job in state["jobs"].items():
        if job["state"] == "Q":
            print(f"{id:20} {job.get('priority', -5):10}    75.0( 30.0)  25.0( 10.0)")


def mdiag(state, arguments):
    if arguments == ["-p"]:
        print_priorities(state)
        return
    records = [element("node", {"NODEID": "GLOBAL", "NODESTATE": "Idle", "RCPROC": 0})]
    for name, node in state["nodes"].items():
        jobs, used = jobs_on(state, name), max(cores_used(state, name), round(load(state, name)))
        states = ("Drained", "Draining", "Draining") if node["offline"] else ("Idle", "Running", "Busy")
        reservations = [*jobs, *(id for id, job in state["jobs"].items() if job.get("reserved") and name in job["wants"])]
        records.append(element("node", {
            "NODEID": name + ".lab", "NODESTATE": states[(used > 0) + (used >= CORES)], "CFGCLASS": "[batch][short]",
            "RCPROC": CORES, "RAPROC": CORES - used, "RCMEM": 64000, "RAMEM": 61000, "LOAD": load(state, name) or "",
            "JOBLIST": ",".join(jobs), "RSVLIST": ",".join(reservations)}))
    print("\n<Data>" + "".join(records) + "</Data>")


def moab_attributes(id, job):
    return {"JobID": id, "JobName": job["name"], "User": job["user"], "Class": job["queue"], "ReqAWDuration": job["limit"],
            "SubmissionTime": job["submitted"], "StartTime": job["start"], "StartPriority": job.get("priority", -5),
            "BlockReason": job.get("blocked", ""),
            "AWDuration": NOW - job["start"] if job["state"] == "R" else "", "State": "Running" if job["state"] == "R" else "Idle"}


def active_jobs(state):
    return {id: job for id, job in state["jobs"].items() if job["state"] != "C"}


def showq(state, _):
    names = {"Defer": "Deferred", "Batch": "BatchHold", "User": "UserHold", "System": "SystemHold"}
    records = ""
    for id, job in active_jobs(state).items():
        attributes = {**moab_attributes(id, job), "ReqProcs": job["ppn"] * job["count"], "RsvStartTime": job.get("reserved", "")}
        records += element("job", {**attributes, "State": names[job["holds"][0]]} if job["holds"] else attributes)
    print(f'<Data><Object>queue</Object><cluster time="{NOW}"/><queue count="1" option="active">{records}</queue></Data>')


def mjobctl(state, arguments):
    require_manager("ERROR:  user is not authorized")
    if arguments[0] == "-q":
        records = ""
        for id, job in active_jobs(state).items():
            content = element("req", {"AllocNodeList": ",".join(f"{node}:{job['ppn']}" for node in job["nodes"]), "TPN": job["ppn"]})
            if job["message"]:
                content += "<Messages>" + element("message", {"DATA": job["message"], "TYPE": "hold"}) + "</Messages>"
            records += element("job", {**moab_attributes(id, job), "Hold": ",".join(job["holds"]), "StartCount": job["tries"]}, content)
        return print(f"<Data>{records}</Data>")
    kind, wanted = (arguments[1].capitalize(), arguments[2]) if len(arguments) > 2 else ("All", arguments[1])
    is_pattern = state["config"]["USEJOBREGEX"] == "TRUE" or re.search(r"[][*?^$]", wanted)
    matches = [id for id in active_jobs(state) if (re.match(wanted, id) if is_pattern else id == wanted)]
    if not matches:
        fail(f"ERROR:  invalid job specified ({wanted})")
    for id in matches:
        job = state["jobs"][id]
        if arguments[0] in ("-c", "-R"):
            job.update(state="C" if arguments[0] == "-c" else "Q", reserved=NOW + 60, nodes=[])
            continue
        job["holds"] = [hold for hold in job["holds"] if kind not in (hold, "All")] + [kind] * (arguments[0] == "-h")
        print(f"holds modified for job {id}")


def mrsvctl(state, _):
    upkeep = element("rsv", {"Name": "upkeep.1", "starttime": NOW + 86400, "endtime": NOW + 90000, "AllocNodeList": "oak01,oak02"},
                     '<ACL type="USER" name="moab"/>')
    of_jobs = "".join(element("rsv", {"Name": id}) for id, job in state["jobs"].items() if job["state"] == "R")
    print(f"<Data>{upkeep}{of_jobs}</Data>")


def showconfig(state, _):
    require_manager("ERROR:  user is not authorized")
    print("# moab version 9.1.3  PID: 5120\n")
    for name, value in state["config"].items():
        print(f"{name:30}  {value}")


def mschedctl(state, arguments):
    require_manager("ERROR:  user is not authorized")
    name = next(name for name in state["config"] if name.split("[")[0] == arguments[2])
    state["config"][name] = arguments[3]


def pbsnodes(state, arguments):
    if arguments == ["-x"]:
        records = ""
        for name, node in state["nodes"].items():
            jobs = ",".join(f"0-{job['ppn'] - 1}/{id}.head" for id, job in jobs_on(state, name).items())
            records += "<Node>" + torque_elements({
                "name": name, "state": "offline" if node["offline"] else "free", "np": CORES, "jobs": jobs, "note": node["note"],
                "status": f"state=free,varattr=a=b;c=d,loadave={load(state, name):.2f},physmem=65536000kb,jobs="}) + "</Node>"
        return print(f"<Data>{records}</Data>")
    if len(arguments) == 1:
        return print(f"{arguments[0]}\n     np = {CORES}")
    require_manager(f"Error marking node {arguments[-1]} - Unauthorized Request", status=0)
    for name in arguments[3:]:
        state["nodes"][name] = {"offline": arguments[0] == "-o", "note": arguments[2]}


def qstat(state, arguments):
    if arguments == ["-Bf"]:
        return print("Server: head\n    default_queue = batch")
    if arguments == ["-Qf"]:
        for name, values in state["queues"].items():
            print("Queue: " + name)
            for key, value in values.items():
                print("\n\t".join(re.findall(".{1,78}", f"    {key} = {value}")))
        return None
    for id in (word.split(".")[0] for word in arguments if not word.startswith("-")):
        job = state["jobs"].get(id) or fail("qstat: Unknown Job Id " + id, 153)
        if "-x" not in arguments:
            print(f"Job Id: {id}.head\n    Job_Name = {job['name']}\n    Variable_List = A=1,\n\tTOKEN=s3cret\n"
                  f"    Output_Path = head:{HOME}/log/moab.log")
            continue
        print('<?xml version="1.0"?>\n<Data><Job>' + torque_elements({
            "Job_Id": id + ".head", "Job_Name": job["name"], "job_state": job["state"], "exec_host": exec_host(job),
            "exit_status": job.get("status", ""), "Variable_List": "TOKEN=s3cret&x,PS1=<\x01>"}) + "</Job></Data>")
    return None


def qselect(state, arguments):
    print(*(id + ".head" for id, job in state["jobs"].items() if job["user"] == arguments[1]), sep="\n")


def qmgr(state, arguments):
    require_manager("qmgr obj= svr=default: Unauthorized Request")
    verb, _, queue, attribute, *value = arguments[1].split()
    if verb == "set":
        state["queues"][queue][attribute] = value[1]
    else:
        del state["queues"][queue][attribute]


def finish(id, job, status):
    job.update(state="C", status=status)
    with open(HOME + time.strftime("/server_priv/accounting/%Y%m%d"), "a") as records:
        records.write(time.strftime("%m/%d/%Y %H:%M:%S") + f";E;{id}.head;user={job['user']} jobname={job['name']} "
                      f"queue={job['queue']} qtime={job['submitted']} etime={job['submitted']} start={job['start']} "
                      f"exec_host={exec_host(job)} Resource_List.nodes=1:ppn=1 end={int(time.time())} Exit_status={status}\n")


def qsub(state, arguments):
    """A plain job really runs, at once. The tasks of a sweep only hold their cores."""
    if USER == "root":
        fail("qsub: submit error (Bad UID for job execution)")
    options = dict(zip(arguments[::2], arguments[1::2]))
    resources = dict(pair.split("=") for pair in options["-l"].split(","))
    wants = [name for name in resources["nodes"].split("+") if name != "1"]
    values = {"queue": options.get("-q", "batch"), "limit": int(resources["walltime"]), "wants": wants, "count": len(wants) or 1}
    id = str(state["next"])
    state["next"] += 1
    if "-t" in options:
        for index in range(1, int(options["-t"].split("-")[1]) + 1):
            add_job(state, f"{id}[{index}]", name=f"{options['-N']}-{index}", **values)
        return print(id + "[].head")
    job = add_job(state, id, name=options["-N"], **values)
    schedule(state)
    if job["state"] == "R":
        environment = {**os.environ, "JOB_NODES": " ".join(job["nodes"])}
        finish(id, job, subprocess.run([options["-S"]], stdout=subprocess.DEVNULL, env=environment, check=False).returncode)
    return print(id + ".head")


def qdel(state, arguments):
    id = arguments[0].split(".")[0]
    if state["jobs"][id]["state"] != "C":
        finish(id, state["jobs"][id], 271)


def pbsdsh(arguments):
    for task, node in enumerate(os.environ["JOB_NODES"].split()):
        status = subprocess.run(arguments[1:], env={**os.environ, "NODE": node}, check=False).returncode
        if status:
            print(f"pbsdsh(): task {task} exit status {status}", file=sys.stderr)


def standin(state, arguments):
    """For tests: reset | incident | job ID JSON | holds"""
    if arguments[0] == "reset":
        state.update(fresh_state())
        for path in ("/log/moab.log", "/stray"):
            if os.path.exists(HOME + path):
                os.remove(HOME + path)
    elif arguments[0] == "incident":
        add_job(state, "70412", name="ocean & ice", user="user2", prefers=["oak07", "oak06", "oak05"], count=2, ppn=CORES, limit=1800)
        add_job(state, "70413", user="user4", wants=["oak07", "oak08"], count=2, ppn=CORES, limit=1200, reserved=NOW + 1800 - 64)
    elif arguments[0] == "job":
        add_job(state, arguments[1], **json.loads(arguments[2]))
    else:
        print(*(f"{id}:{'+'.join(job['holds']) or job['state']}" for id, job in state["jobs"].items()))


def main():
    name, arguments = os.path.basename(sys.argv[0]), sys.argv[1:]
    if name == "pbsdsh":
        return pbsdsh(arguments)
    os.umask(0)
    with open(os.open(HOME + "/state", os.O_RDWR | os.O_CREAT, 0o666), "r+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        state = json.loads(file.read() or "{}")
        globals()[name](state, arguments)
        schedule(state)
        file.seek(0)
        file.truncate()
        return json.dump(state, file)


main()
