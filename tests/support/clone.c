// Qt starts a process with clone. ThreadSanitizer takes that for a fork, and then sees no race on that thread again.
int __clone(int (*start)(void*), void* stack, int flags, void* argument, void* parent, void* storage, void* child);

int clone(int (*start)(void*), void* stack, int flags, void* argument, void* parent, void* storage, void* child)
{
    return __clone(start, stack, flags, argument, parent, storage, child);
}
