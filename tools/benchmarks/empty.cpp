// What starting any program costs: the baseline for sang's start-up time.
int main() { return 0; }
