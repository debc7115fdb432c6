export static const int count = 3;
