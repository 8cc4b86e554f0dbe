// Swift asks once for random bytes, to seed its hashing. The C library's would bring a whole cipher into the first load.
int getentropy(void *buffer, unsigned long length);
void arc4random_buf(void *buffer, unsigned long length) { getentropy(buffer, length); }
