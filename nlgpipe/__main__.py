from nlgpipe.cli import main

main()
