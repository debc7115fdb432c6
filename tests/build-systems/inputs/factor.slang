uint factor() { return 7000; }
