// Package installtest tries out the programs that are on the PATH, as someone
// would who had just installed them. Its tests run only when given -commit, as
// the deb and install steps of .ci/run do.
package installtest
