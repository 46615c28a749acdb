"""A FUSE file system, on descriptor 9, that takes requests and answers none but the first.

The kernel lets no signal end a process whose request has been taken, as with a dead file server.
"""

import os
import struct

DEVICE = 9
INIT = 26


def main() -> None:
    while True:
        request = os.read(DEVICE, 1 << 20)
        _, operation, number = struct.unpack_from("IIQ", request)
        if operation == INIT:
            major, minor, read_ahead, flags, longest_write = 7, 22, 0, 0, 4096
            reply = struct.pack("IIIIHHI", major, minor, read_ahead, flags, 0, 0, longest_write)
            os.write(DEVICE, struct.pack("IiQ", 16 + len(reply), 0, number) + reply)


if __name__ == "__main__":
    main()
