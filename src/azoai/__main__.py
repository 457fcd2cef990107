"""`python -m azoai`."""

from azoai.cli import main

if __name__ == "__main__":
    main(prog_name="azoai")
