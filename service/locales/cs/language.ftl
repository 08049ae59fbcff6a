# Other languages whose readers get this one, separated by spaces.
also-serves = sk
