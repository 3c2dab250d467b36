from hoopsight.cli import main

main()
