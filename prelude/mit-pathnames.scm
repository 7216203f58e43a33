;;; Pathnames

;; A pathname is a string here, so whatever takes a file's name takes one. Its directory
;; is all up to the last slash, and its type is what follows the last dot after that.

;; The working directory, as a pathname that ends in a slash.
(define (pwd) (pathname-as-directory (%full-file-name ".")))

;; The same as pwd.
(define (working-directory-pathname) (pwd))

;; The working directory without its last slash, as scm gives it.
(define (getcwd) (%full-file-name "."))

;; Makes directory the one in which the program's file names start, and returns (pwd).
;; The directory of the process stays as it is.
(define (cd directory)
  (%enter-directory! (if (equal? directory "") "." directory))
  (pwd))

;; The same as cd.
(define (set-working-directory-pathname! directory) (cd directory))

;; Like cd, as scm has it: returns whether there is such a directory.
(define (chdir directory)
  (and (file-directory? directory) (cd directory) #t))

;; Calls thunk with directory as the working directory.
(define (with-working-directory-pathname directory thunk)
  (define (swap!)
    (let ((current (pwd)))
      (cd directory)
      (set! directory current)))
  (dynamic-wind swap! thunk swap!))

;; Whether obj is a string, which is what a pathname is.
(define (pathname? obj) (string? obj))

;; Returns the string name, which is a pathname already.
(define (->pathname name) (string-copy name))

;; Returns pathname, which is a string already.
(define (->namestring pathname) (string-copy pathname))

;; Whether two pathnames are spelt the same.
(define (pathname=? pathname1 pathname2) (string=? pathname1 pathname2))

(define (%file-start pathname)
  (+ 1 (or (string-find-previous-char pathname #\/) -1)))

;; The directory of pathname, with its last slash: "a/b/" for "a/b/c.scm".
(define (directory-namestring pathname) (string-head pathname (%file-start pathname)))

;; The same as directory-namestring.
(define (directory-pathname pathname) (directory-namestring pathname))

;; What follows the directory of pathname: "c.scm" for "a/b/c.scm".
(define (file-namestring pathname) (string-tail pathname (%file-start pathname)))

;; The same as file-namestring.
(define (file-pathname pathname) (file-namestring pathname))

;; The pathname with a slash at its end, so that all of it is the directory.
(define (pathname-as-directory pathname)
  (string-append pathname (if (string-null? (file-namestring pathname)) "" "/")))

;; The pathname without the slash at its end, unless that is all of it.
(define (directory-pathname-as-file pathname)
  (if (and (string-suffix? "/" pathname) (> (string-length pathname) 1))
      (string-head pathname (- (string-length pathname) 1))
      pathname))

;; A dot at either end of a file's name does not start a type.
(define (%type-dot file)
  (let ((dot (string-find-previous-char file #\.)))
    (and dot (< 0 dot (- (string-length file) 1)) dot)))

;; The file's name without its type, or #f: "c" for "a/b/c.scm".
(define (pathname-name pathname)
  (let ((file (file-namestring pathname)))
    (and (not (string-null? file))
         (string-head file (or (%type-dot file) (string-length file))))))

;; The file's type, or #f: "scm" for "a/b/c.scm".
(define (pathname-type pathname)
  (let* ((file (file-namestring pathname))
         (dot (%type-dot file)))
    (and dot (string-tail file (+ dot 1)))))

;; The directory as a list, or #f: (relative up "b") for "../b/c", (absolute "a") for "/a/c".
(define (pathname-directory pathname)
  (let ((directory (directory-namestring pathname)))
    (and (not (string-null? directory))
         (cons (if (%absolute-file-name? directory) 'absolute 'relative)
               (map (lambda (part) (if (string=? part "..") 'up part))
                    (delete "." (burst-string directory #\/ #t)))))))

(define (%join-pathname directory name type)
  (string-append directory (or name "") (if type "." "") (or type "")))

;; The pathname with another name, or with none for #f.
(define (pathname-new-name pathname name)
  (%join-pathname (directory-namestring pathname) name (pathname-type pathname)))

;; The pathname with another type, or with none for #f.
(define (pathname-new-type pathname type)
  (%join-pathname (directory-namestring pathname) (pathname-name pathname) type))

;; The pathname with type, if it has none of its own.
(define (pathname-default-type pathname type)
  (pathname-new-type pathname (or (pathname-type pathname) type)))

;; The pathname with the parts that it lacks taken from defaults, or from (pwd). A
;; relative directory goes on from that of defaults.
(define (merge-pathnames pathname #!optional defaults)
  (let ((defaults (if (or (default-object? defaults) (not defaults)) (pwd) defaults)))
    (%join-pathname (string-append (if (%absolute-file-name? pathname) "" (directory-namestring defaults))
                                   (directory-namestring pathname))
                    (or (pathname-name pathname) (pathname-name defaults))
                    (or (pathname-type pathname) (pathname-type defaults)))))

;; The pathname without the directory of defaults, or (pwd), if it starts with that.
(define (enough-namestring pathname #!optional defaults)
  (let ((directory (if (default-object? defaults) (pwd) (directory-namestring defaults))))
    (string-tail pathname (if (string-prefix? directory pathname) (string-length directory) 0))))

;; A list of all the data in a file.
(define (read-file file)
  (call-with-input-file file
    (lambda (port) (unfold eof-object? identity (lambda (datum) (read port)) (read port)))))

;; Like call-with-output-file, but what is written goes after what the file held.
(define (call-with-append-file file procedure)
  (%check-procedure procedure)
  (call-with-port (%open-appending-file file) procedure))
