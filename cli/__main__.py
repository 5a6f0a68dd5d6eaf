from shadermotif.cli import main

main()
