/* A sample sort. Rank 0 picks splitters from everyone's samples, and each rank then sends every other the keys of its range. */
#include <mpi.h>
#include <stdlib.h>

enum { KEYS = 2048, SAMPLES = 8, SORTS = 2, MOST_RANKS = 64 };

static int compare(const void *a, const void *b) { return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b); }

int main(int argc, char **argv) {
  int rank, ranks;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int *keys = malloc(KEYS * sizeof(int)), *mine = malloc(KEYS * ranks * sizeof(int));
  unsigned seed = rank + 1;
  for (int sort = 0; sort < SORTS; sort++) {
    int samples[SAMPLES * MOST_RANKS], splitters[MOST_RANKS], out[MOST_RANKS] = {0}, in[MOST_RANKS];
    for (int key = 0; key < KEYS; key++) keys[key] = rand_r(&seed);
    for (int sample = 0; sample < SAMPLES; sample++) samples[sample] = keys[sample];
    qsort(keys, KEYS, sizeof(int), compare);

    if (rank > 0) MPI_Send(samples, SAMPLES, MPI_INT, 0, 0, MPI_COMM_WORLD);
    for (int peer = 1; rank == 0 && peer < ranks; peer++)
      MPI_Recv(samples + peer * SAMPLES, SAMPLES, MPI_INT, peer, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (rank == 0) qsort(samples, SAMPLES * ranks, sizeof(int), compare);
    for (int peer = 0; rank == 0 && peer < ranks; peer++) splitters[peer] = samples[peer * SAMPLES];
    MPI_Bcast(splitters, ranks, MPI_INT, 0, MPI_COMM_WORLD);

    for (int key = 0, peer = 0; key < KEYS; key++) {
      while (peer + 1 < ranks && keys[key] >= splitters[peer + 1]) peer++;
      out[peer]++;
    }
    MPI_Alltoall(out, 1, MPI_INT, in, 1, MPI_INT, MPI_COMM_WORLD);
    int from[MOST_RANKS] = {0}, to[MOST_RANKS] = {0};
    for (int peer = 1; peer < ranks; peer++) from[peer] = from[peer - 1] + out[peer - 1], to[peer] = to[peer - 1] + in[peer - 1];
    MPI_Alltoallv(keys, out, from, MPI_INT, mine, in, to, MPI_INT, MPI_COMM_WORLD);

    long count = to[ranks - 1] + in[ranks - 1], total;
    qsort(mine, count, sizeof(int), compare);
    MPI_Allreduce(&count, &total, 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);
    if (total != (long)KEYS * ranks) MPI_Abort(MPI_COMM_WORLD, 1);
  }
  MPI_Finalize();
  return 0;
}
