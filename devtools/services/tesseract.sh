# No server: the tests of --ocr only need the program on the PATH.
unpack tesseract tesseract-ocr tesseract-ocr-eng tesseract-ocr-osd
home=$CACHE/tesseract/usr
mkdir "$DATA/tesseract"
cat >"$DATA/tesseract/tesseract" <<EOF
#!/bin/sh
export LD_LIBRARY_PATH="$home/lib/$(uname -m)-linux-gnu" TESSDATA_PREFIX="$home/share/tesseract-ocr/5/tessdata"
exec "$home/bin/tesseract" "\$@"
EOF
chmod 755 "$DATA/tesseract" "$DATA/tesseract/tesseract"
export PATH=$DATA/tesseract:$PATH
