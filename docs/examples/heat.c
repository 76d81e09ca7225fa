/* A ring of ranks that smooths a row of cells: each step swaps borders, computes, and sums the change. */
#include <mpi.h>

enum { CELLS = 4096, BORDER = 64, STEPS = 3 };

int main(int argc, char **argv) {
  double row[CELLS + 2 * BORDER] = {0};
  int rank, ranks;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int left = (rank + ranks - 1) % ranks, right = (rank + 1) % ranks;
  row[BORDER] = rank;
  for (int step = 0; step < STEPS; step++) {
    MPI_Request requests[4];
    MPI_Irecv(row, BORDER, MPI_DOUBLE, left, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Irecv(row + BORDER + CELLS, BORDER, MPI_DOUBLE, right, 1, MPI_COMM_WORLD, &requests[1]);
    MPI_Isend(row + CELLS, BORDER, MPI_DOUBLE, right, 0, MPI_COMM_WORLD, &requests[2]);
    MPI_Isend(row + BORDER, BORDER, MPI_DOUBLE, left, 1, MPI_COMM_WORLD, &requests[3]);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    double change = 0, total;
    for (int cell = BORDER; cell < BORDER + CELLS; cell++) {
      double difference = (row[cell - 1] + row[cell + 1]) / 2 - row[cell];
      row[cell] += difference;
      change += difference * difference;
    }
    MPI_Allreduce(&change, &total, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  }
  MPI_Finalize();
  return 0;
}
