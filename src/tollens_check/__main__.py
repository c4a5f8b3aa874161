"""`python -m tollens_check FILE`: exit status 0 if the certificate is valid, 1 if not, 2 if it cannot be read."""

import argparse
import sys
from pathlib import Path

from tollens_check import InvalidCertificate, describe, load


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tollens_check", description="Check a Tollens certificate.")
    parser.add_argument("file", help="the certificate, or - for standard input")
    path = parser.parse_args().file
    try:
        report = describe(load(sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()))
    except OSError as error:
        parser.error(f"cannot read {path!r}: {error.strerror}")
    except InvalidCertificate as error:
        print(f"invalid certificate: {error}", file=sys.stderr)
        return 1
    encoding = sys.stdout.encoding or "utf-8"
    print(report.encode(encoding, "backslashreplace").decode(encoding))
    return 0


if __name__ == "__main__":
    sys.exit(main())
