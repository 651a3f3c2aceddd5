/* What a measured nest calls. It is C and C++, and includes nothing, since it stands before the user's own source. */
#ifdef __cplusplus
extern "C" {
#endif

void breakeven_entry(void);
long long breakeven_unknown(long long value);
void breakeven_fill(void* first, long long count, const char* layout);
void* breakeven_array(long long count, const char* layout);
void breakeven_expect(const char* name, double value, double analysed);
/* Notes an output, and its values before the nest. */
void breakeven_watch(const char* name, void* first, long long count, const char* layout);
/* Says that many iterations may rightly write the output that was noted last. */
void breakeven_accumulates(void);
/* Takes the outputs as they are now for the right ones. */
void breakeven_keep(void);
/* Whether to go through the original once more, so that in the end its iterations have run in another order. */
int breakeven_reorders(void);
int breakeven_is_turn(void);
/* Whether to run that variant once more; if so, the outputs are as they were before the nest. */
int breakeven_again(const char* variant);
int breakeven_is_timing(void);
/* After the upload, the kernel and the download. */
void breakeven_tick(void);
void breakeven_end(void);

#ifdef __cplusplus
}
#endif
